// Nothing that looks like a rule is dropped without a question.
import type { Report } from '../reading/report.ts';
import { fold, isNothing, wholeNumber } from '../reading/words.ts';
import { fieldsNear, likelyChoices } from './choices.ts';
import { type Entry, wholeText } from './entry.ts';
import type { Part, Reader } from './parts.ts';

const isUnused = ({ field }: Entry): boolean => field === 'unknown' || field === 'remark';

/** Lines with no label of their own share one question, about their heading. */
const subjectOf = (entry: Entry): Entry => (entry.under && isUnused(entry.under) && !entry.label ? entry.under : entry);

export function askAboutUnused(parts: Part[], { reading, words, answers }: Reader, report: Report): void {
  const lacking = (field: string): boolean => !parts.some((part) => part.field === field && !part.heading);
  const missing = Object.entries(reading.fields).flatMap(([field, { needed }]) =>
    needed && lacking(field) ? field : [],
  );
  const hasNumber = ({ label, value }: Entry): boolean =>
    wholeNumber(value) !== undefined || /^\(?\d{1,3}\b/.test(value) || (!label && /^\D{2,20}\d{1,3}\W*$/.test(value));

  const ranked = Object.keys(reading.fields).filter((field) => reading.fields[field]?.ranked);
  const rankedAs = ({ label, value }: Entry): string[] =>
    /^\D*\p{L}\D* [+-]?\d$/u.test(wholeText({ label, value })) && value.length < 35 ? ranked : [];

  /** `Classe social` may be the class, if no other is given. */
  function wantedBy({ id, label }: Entry): string[] {
    const field = (words.labels.of(label) ?? words.labels.hintOf(label))?.field ?? '';
    return words.fields[field]?.title && (lacking(field) || answers[id] === field) ? [field] : [];
  }

  function matters(entry: Entry): boolean {
    const ticksThing = fold(entry.value) === 'x' && reading.things.leading(entry.label) !== undefined;
    if (!entry.heading && entry.label && isNothing(entry.value) && !ticksThing) return false;
    // `Ganha 2 pontos em Resistência` has no sign.
    const raises = /\d (?:pontos? |points? )?(?:em|de|na|in|to) (\p{L}+)/u.exec(entry.value)?.[1];
    if (raises && words.labels.of(raises)?.needed) return true;
    if (entry.likely || reading.things.looksLikeRule(wholeText(entry))) return true;
    if (entry.field === 'remark') return false;
    if (entry.heading) return rankedAs(entry).length > 0;
    if (wantedBy(entry).length > 0) return true;
    const resembles = fieldsNear(reading, entry.label).length > 0 || rankedAs(entry).length > 0;
    return (
      resembles || (hasNumber(entry) && (missing.length > 0 || Object.hasOwn(reading.fields, answers[entry.id] ?? '')))
    );
  }

  const found = new Set(parts.flatMap((part) => [part.from?.found ?? [], part.found ?? part].flat()));
  const lists = new Map(parts.map(({ id, from }) => [id, from?.field]));
  const groups = new Map<string, Entry[]>();
  for (const entry of [...found].filter((each) => isUnused(each) && matters(each))) {
    groups.set(subjectOf(entry).id, [...(groups.get(subjectOf(entry).id) ?? []), entry].slice(0, 20));
  }
  for (const [id, entries] of groups) {
    const [first] = entries;
    if (!first) continue;
    const subject = subjectOf(first);
    const below = entries.filter(({ heading }) => !heading).map(({ value }) => value);
    const value = subject.heading ? below.map((text) => `${text},`).join(' ') : subject.value;
    const likely = [
      ...entries.map((entry) => entry.likely),
      ...(hasNumber(subject) ? [...missing, answers[id]] : []),
      ...wantedBy(subject),
      ...rankedAs(subject),
    ];
    const choices = likelyChoices(reading, { label: subject.label, value }, likely, lists.get(id));
    const settled = id in answers || entries.every((entry) => entry.id in answers);
    const overLines = subject.heading && !subject.likely && below.length > 0;
    const facts = { heading: subject.label, text: overLines ? below.join(', ') : wholeText(subject) };
    report.askWhatIs(subject, overLines ? 'what-is-under' : 'what-is', facts, choices, settled);
  }
}
