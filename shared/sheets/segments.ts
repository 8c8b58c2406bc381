import { eitherSign, flat, hasWords, trimmed } from '../reading/words.ts';
import type { Label, Labels } from './labels.ts';
import type { Line } from './lines.ts';

export interface Segment extends Label {
  label: string;
  value: string;
}

const depthOf = (text: string): number => text.split(/[([]/).length - text.split(/[)\]]/).length;
const numberAhead = /^[\s:=.•|_~>([-]*\+?\d/;
const colonAhead = /^\.?\s*[:=]/;

const runsOn = (label: Label | undefined): boolean => label?.kind === 'story' || label?.kind === 'remark';

/** At the start of a line a label needs little to be believed: `Nome - Kael`, `FOR 5`, or even `Nome Kael`. */
function opensLine({ field, kind }: Label, after: string, above: Label | undefined): boolean {
  if (!hasWords(after) || /^ ?(?:[:=\t|•>~]|[._]{2}|\.:|-\s)|^ -/.test(after)) return true;
  if (kind === 'number') return numberAhead.test(after);
  // In a list, `arma especial` is an item, and in a story any sentence may begin like a label.
  const isItem = above?.kind === 'list' && (above.anyName || above.field === field || kind !== 'list');
  if (runsOn(above) || isItem || after.includes(':') || !/^[ _-](?!d[aeo] )/.test(after)) return false;
  if (kind === 'detail' || kind === 'text') return after.split(' ').length <= 5 && !/,|[.!?]$/.test(after);
  return kind === 'list' ? !/[.!?]$/.test(after) : after.startsWith('-');
}

/** Further along it must stand out from the value before it. */
function interrupts({ kind }: Label, open: Label | undefined, before: string, after: string): boolean {
  const loose = open?.kind === 'list' || runsOn(open);
  const remark = loose || !open || (open?.kind === 'text' && /^:? ?[+-]\d/.test(after));
  if (remark && depthOf(before) > 0) return false;
  const parted = (loose ? /[|\t•]\s*$/ : /[|\t•,;/([-]\s*$/).test(before.slice(-4));
  // In `Nome da mãe: Ana`, the label is the end of a longer one.
  if (/(?:^| )d[aeo]s? $/.test(before)) return false;
  // In `10 + 3 (CON) = 13`, it only says where the 3 comes from.
  if (open?.kind === 'number' && before.endsWith('(') && /^\)? ?=/.test(after)) return false;
  if (colonAhead.test(after)) return parted || (open !== undefined && !runsOn(open)) || /[,;.] $/.test(before);
  if (kind === 'number')
    return numberAhead.test(after) && (parted || open?.kind === 'number' || open?.kind === 'heading');
  return /[|\t]\s*$/.test(before.slice(-4)) && /^\s*[|\t-]/.test(after);
}

/** A value loses the half of a pair of brackets that it shares with its label or with the next one. */
function valueOf(text: string): string {
  const value = trimmed(text.replace(/ (?:e|and) $/, ''));
  const unopened = trimmed(value.replace(/[([]$/, ''));
  return depthOf(unopened) < 0 ? trimmed(unopened.replace(/[)\]]$/, '')) : unopened;
}

/** A dash that touches a label may only part it from its value. */
const afterLabel = (text: string): string =>
  text
    .replace(/^\s*\]/, '')
    .replace(/^-(?=\d{1,2}\W*$)/, eitherSign)
    .replace(/^-(?=\d)/, '');

/** `5 FOR, 6 RES` becomes `FOR: 5, RES: 6`. */
function labelsFirst(line: string, labels: Labels): string {
  const pair = /([+-]?\d{1,2}) (?:(?:de|em) )?(\p{L}+)/gu;
  const swapped = (found: string, number: string, word: string): string =>
    labels.of(word)?.kind === 'number' ? `${word}: ${number}` : found;
  const [, heading = '', pairs = ''] = /^([^:]*: )?(.*)$/.exec(line) ?? [];
  const underHeading = heading === '' || labels.of(heading)?.kind === 'heading';
  return underHeading && !hasWords(pairs.replace(pair, '').replace(/ e /, ''))
    ? heading + pairs.replace(pair, swapped)
    : line;
}

/** Cuts a line at its labels. `lead` is whatever comes before the first. */
export function segmentsOf(
  { text, lead }: Line,
  labels: Labels,
  above: Label | undefined,
): { lead: string; segments: Segment[] } {
  const line = labelsFirst(text, labels);
  const running = above?.kind === 'list' && above.field !== 'attributes' ? above : undefined;
  const found: ReturnType<Labels['within']> = [];
  for (const label of labels.within(line)) {
    const open = found.at(-1);
    const before = line.slice(Math.max(open?.end ?? 0, label.start - 500), label.start);
    const after = line.slice(label.end, label.end + 200);
    const first = !open && !hasWords(before);
    const list = open ?? running;
    if (list?.claims?.test(flat(line.slice(label.start, label.end + 40)))) continue;
    const start = line.slice(0, label.end);
    const emphasised = (lead !== '' && trimmed(start) === lead) || /^\[.* ?\]/.test(start + after.slice(0, 2));
    if (first ? emphasised || opensLine(label, after, above) : interrupts(label, list, before, after))
      found.push(label);
  }
  return {
    lead: valueOf(line.slice(0, found[0]?.start)),
    segments: found.map(({ start, end, ...label }, index) => ({
      ...label,
      label: line.slice(start, end).replace(/\]$/, ''),
      value: valueOf(afterLabel(line.slice(end, found[index + 1]?.start))),
    })),
  };
}
