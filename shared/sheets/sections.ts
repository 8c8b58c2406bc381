// What a line is to the section that it stands in. Where its looks do not tell, it becomes a question.
import { disowns, hasRuleNumber, instruction, isAccessory, isProse } from '../reading/signs.ts';
import { unbracketed } from '../reading/values.ts';
import { flat, fold, isNothing, trimmed, wholeNumber } from '../reading/words.ts';
import type { Entry, Vocabulary } from './entry.ts';
import { isPlaceInList, type Label } from './labels.ts';
import type { Line } from './lines.ts';
import type { Segment } from './segments.ts';

/** How a line is set. The items of one list tend to be set alike. */
export interface Shape extends Pick<Line, 'bulleted' | 'style'> {
  /** A blank line comes before it. */
  gap: boolean;
}

export interface Section extends Label {
  /** Absent if it began as a label with its value. */
  head?: Entry;
  shape: Shape;
  last?: Setting;
  /** The list to go back to once it has its value. */
  outer?: Section;
  /** Its label is only like a known one. */
  guessed?: boolean;
  /** It is about what the character lacks, or about someone else, so even known labels in it are not believed. */
  foreign?: boolean;
  /** It is a spoiler or a quote of story, and nothing ends it but its own end. */
  sealed?: boolean;
  /** The player's own name has come, or the list gives each item a `Nome`. */
  named?: boolean;
}

export interface Setting extends Shape {
  line: Line;
  next: Line | undefined;
}

/** A `detail` goes on with the item above it, and a `stray` belongs to no section. */
export type Role = 'member' | 'detail' | 'subheading' | 'heading' | 'item-or-heading' | 'maybe-item' | 'stray';

const wordCount = (text: string): number => fold(text).split(' ').length;

/** Parts a line at a label that no rule book knows. */
export function labelled(text: string, line?: Line): { label: string; value: string } {
  const lead = line?.lead && text.startsWith(line.lead) ? line.lead : undefined;
  const label = lead ?? /^\[[^\]]{1,40}\]|^[^:=\t|•([]{1,40}?(?=[:=\t|•]| - )/.exec(text)?.[0] ?? '';
  const value = trimmed(text.slice(label.length));
  return wordCount(label) <= 5 && value ? { label: unbracketed(label), value } : { label: '', value: text };
}

const someoneElse =
  /\b(?:mascote|pet|aliad[oa]s?|companheir[oa]s?|npcs?|rival|inimig[oa]s?|veiculos?|nave|drone|exemplo|modelo|ally|companion|example)\b/;
export const isSomeoneElse = (heading: string): boolean => someoneElse.test(fold(heading));
export const isForeign = (heading: string): boolean => disowns(heading) || isSomeoneElse(heading);

/** A value has lost its full stop, which is a sign of prose. */
export const asTyped = (text: string, line: Line): string => (line.text.endsWith(`${text}.`) ? `${text}.` : text);

/** The line is set like the list's items, so far. */
export const fitsList = ({ bulleted, gap }: Shape, { head, shape, last }: Section): boolean =>
  (bulleted && !shape.bulleted) ||
  (head !== undefined && (!last || (bulleted === last.bulleted && (!gap || last.gap))));

const startsWithRule = (text: string, { things }: Vocabulary): boolean =>
  !isProse(text) && (things.leading(text) !== undefined || hasRuleNumber(text));

const isTitle = (text: string, { line }: Setting): boolean =>
  /\p{L}/u.test(text) &&
  wordCount(text) <= 6 &&
  !hasRuleNumber(text) &&
  !labelled(text, line).label &&
  !/[.!?,]$/.test(line.text);

const standsOut = ({ line, next }: Setting): boolean =>
  line.style !== '' || line.text.endsWith(':') || (!line.bulleted && next?.bulleted === true);

function roleInStory(text: string, setting: Setting, section: Section, words: Vocabulary): Role {
  const { line, next } = setting;
  if (isTitle(text, setting) && !words.things.leading(text) && !line.bulleted) {
    const sameRank = line.style !== '' && (line.style === section.shape.style || !section.head);
    const marked = line.style !== '' || line.text.endsWith(':');
    const overRules =
      next &&
      (startsWithRule(labelled(next.text, next).value, words) ||
        (marked && (words.things.looksLikeRule(next.text) || /^\D+ \d$/.test(next.text))));
    if (sameRank || overRules) return 'heading';
  }
  const { label, value } = labelled(text, line);
  if (label && words.things.within(value).length > (wordCount(label) === 1 && !section.head ? 0 : 1)) return 'stray';
  const loosely = !section.head || section.guessed;
  if ((label || loosely) && startsWithRule(asTyped(value, line), words)) return 'stray';
  if (label && !isProse(asTyped(value, line)) && /\d\)?(?:[,;|] \D+\d\)?)+$|\D \(?\d\)?$/.test(value)) return 'stray';
  return label && !section.head && !isProse(asTyped(value, line)) ? 'stray' : 'member';
}

const startsDetail = /^(?:[+-] ?\d|\d*d\d|\()/;

function roleOfTitle(setting: Setting, { head, shape, last, anyName }: Section): Role {
  const { style, bulleted } = setting;
  if (style !== '' && style !== shape.style && style === last?.style && bulleted === last.bulleted) return 'member';
  if (!head) return 'heading';
  if (startsDetail.test(setting.next?.text ?? '')) return 'member';
  const sameRank = style === shape.style && (style === '' ? last?.bulleted : style !== last?.style || !anyName);
  return !last || (!sameRank && (anyName || !setting.next)) ? 'item-or-heading' : 'heading';
}

function roleInList(text: string, setting: Setting, section: Section, words: Vocabulary): Role {
  const { line, gap, bulleted } = setting;
  const { head, last, shape } = section;
  const { label, value } = labelled(text, line);
  const near = last !== undefined && (!gap || (last.gap && head !== undefined));
  if (isPlaceInList(text)) return 'subheading';
  if (!head && label && !bulleted && !/\d/.test(value)) return 'stray';
  if (head && isAccessory(text)) return 'member';
  if (isNothing(text) || (fitsList(setting, section) && section.claims?.test(flat(text)))) return 'member';
  if (isTitle(text, setting) && standsOut(setting) && !bulleted && isForeign(text)) return 'heading';
  if (words.things.leading(text) && !isProse(text.split(/[:(]| - /)[0] ?? '')) return 'member';
  if (near && !bulleted && startsDetail.test(text)) return 'detail';
  if (bulleted && (!shape.bulleted || last?.bulleted) && (head || !shape.bulleted) && !line.text.endsWith(':'))
    return 'member';
  if (isProse(asTyped(text, line)) && !label) return near && !gap ? 'detail' : 'stray';
  if (
    !section.anyName &&
    near &&
    !gap &&
    !label &&
    /^\D+ \D+\.$/.test(asTyped(text, line)) &&
    !words.things.looksLikeRule(text)
  )
    return 'detail';
  if (section.anyName && last && isTitle(text, setting) && words.labels.hintOf(text)?.kind === 'remark')
    return 'item-or-heading';
  // Among items with no label of their own, `Pontos restantes: 3` is hardly one more.
  if (
    section.anyName &&
    label &&
    last &&
    !last.line.text.includes(':') &&
    !hasRuleNumber(value) &&
    /^\d+$/.test(value) &&
    section.field !== 'attributes'
  )
    return 'maybe-item';
  if (isTitle(text, setting) && standsOut(setting) && !/\d/.test(text)) return roleOfTitle(setting, section);
  if (!head)
    return gap || label
      ? 'stray'
      : hasRuleNumber(text) || (section.anyName && /\d$/.test(text))
        ? 'member'
        : 'maybe-item';
  if (!last || isPlaceInList(label || text)) return 'member';
  if (last.bulleted && !bulleted) return label || gap ? 'stray' : 'maybe-item';
  if (label)
    return section.anyName && (near || hasRuleNumber(value)) ? (/\d/.test(value) ? 'member' : 'maybe-item') : 'stray';
  return near || /\d/.test(text) ? 'member' : 'item-or-heading';
}

const instructs = new RegExp(`^${instruction} `, 'i');

/** The role of words that begin with no known label. */
export function roleOf(text: string, setting: Setting, section: Section | undefined, words: Vocabulary): Role {
  const { kind, last, head } = section ?? {};
  const { label, value } = labelled(text, setting.line);
  if (kind !== 'story' && instructs.test(text) && !words.things.looksLikeRule(text)) return 'subheading';
  if (section && kind === 'story') return roleInStory(text, setting, section, words);
  if (section && kind === 'list') return roleInList(text, setting, section, words);
  if (head && !last && !label) {
    if (kind === 'number' && (/\d/.test(text) || wholeNumber(text) !== undefined)) return 'member';
    if ((kind === 'text' && !isProse(text)) || kind === 'detail' || kind === 'player') return 'member';
  }
  const opens = (setting.gap && !setting.bulleted && setting.next) || words.labels.hintOf(text)?.kind === 'player';
  const heads = isTitle(text, setting) && (standsOut(setting) || opens);
  if (heads && (!words.things.leading(text) || isForeign(text))) return 'heading';
  if (kind === 'player') return head && !startsWithRule(value, words) ? 'member' : 'stray';
  return kind === 'remark' ? 'member' : 'stray';
}

/** A story may use the sheet's words, so in one a label needs a value that fits it. */
export function trustInStory(
  segment: Segment,
  section: Section,
  repeated: boolean,
  words: Vocabulary,
): 'yes' | 'no' | 'ask' {
  const { kind, value, alsoLooks } = segment;
  const isClause = /^\p{Ll}[^(]* [^(]* [^(]/u.test(value);
  if (kind === 'detail') return section.head ? 'no' : 'yes';
  if (value === '') return 'yes';
  if (kind === 'number')
    return /^\W*\d/.test(value) && (value.replace(/\(.*\)/, '').match(/\p{Ll}{3,}/gu)?.length ?? 0) < 2 ? 'yes' : 'no';
  if (kind === 'text' && (wordCount(value) > 5 || isClause))
    return hasRuleNumber(value) && !isProse(value) ? 'ask' : 'no';
  if (kind !== 'list' || isNothing(value)) return 'yes';
  if (alsoLooks && section.head) return words.things.leading(value) && !isProse(value) ? 'ask' : 'no';
  if (startsWithRule(value, words)) return repeated && section.head ? 'ask' : 'yes';
  if (words.things.looksLikeRule(value)) return 'ask';
  return repeated || isClause ? 'no' : alsoLooks || !section.head ? 'yes' : 'ask';
}

/** Under `Medos:`, a plain `Armas de fogo` with no rule below it is one of them. */
export function isWordOfStory({ line, next, gap }: Setting, { head, shape }: Section, words: Vocabulary): boolean {
  const headStandsOut = head !== undefined && (shape.style !== '' || head.source?.includes(':') === true);
  const overRules =
    next !== undefined &&
    (next.bulleted !== line.bulleted || /\d/.test(next.text) || words.things.looksLikeRule(next.text));
  return headStandsOut && !gap && line.style === '' && !line.text.includes(':') && !overRules;
}
