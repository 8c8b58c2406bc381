// One character's entries become a sheet, its questions and its marked-up post.
import { firstCharacters, isLongerThan } from '../base/characters.ts';
import { limits } from '../base/limits.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { isKit, readKit } from '../reading/kit.ts';
import { literal } from '../reading/quoting.ts';
import { problem, Report, type SheetProblem } from '../reading/report.ts';
import { numberIn, single, textIn, valueChoices } from '../reading/values.ts';
import { isRuleIn, type Vocabulary, wholeText } from './entry.ts';
import { checkCharacter, type Placing, type ReadSheet } from './json.ts';
import { fateOf, marksOf, notesOf } from './marks.ts';
import { type Part, partsOf, type Reader } from './parts.ts';
import { askAboutUnused } from './unused.ts';

const mostEntries = 2_000;

export const byLine = (a: SheetProblem, b: SheetProblem): number => (a.line ?? 0) - (b.line ?? 0);

function nameOf(values: Part[], parts: Part[], report: Report): string | undefined {
  const named = single(values, 'name', report);
  const surname = single(values, 'surname', report)?.value ?? '';
  if (named)
    return textIn(named.value.includes(surname) ? named : { ...named, value: `${named.value} ${surname}` }, report);
  const titles = parts
    .filter(({ field, line }) => field === 'player' || (field === 'unknown' && line <= report.start.line))
    .map(({ label, value }) => literal(value || label).replace(/^(?:ficha )?d[aeo] /i, ''))
    .filter((title) => /\p{L}/u.test(title) && !isLongerThan(title, limits.nameLength));
  return report.ask(report.start, 'no-name', {}, valueChoices(titles.slice(-4)));
}

function placingOf(values: Part[], report: Report): Placing {
  const [copies, side] = [single(values, 'copies', report), textIn(single(values, 'side', report), report)];
  const letter = /^(?:(?:lado|time|side|team) )?([a-z])$/i.exec(side)?.[1]?.toUpperCase();
  const count =
    copies && numberIn({ ...copies, value: copies.value.replace(/^[x×]|[x×]$/i, '') }, report, 1, limits.listLength);
  return { side: letter ?? (side || undefined), copies: count === 1 ? undefined : count };
}

function storyOf(parts: Part[], report: Report, words: Vocabulary): string | undefined {
  const notes = notesOf(parts, report, words);
  if (!isLongerThan(notes, limits.textLength)) return notes || undefined;
  report.note(report.start, 'long-story', { limit: limits.textLength });
  return `${firstCharacters(notes, limits.textLength - 1)}…`;
}

export function sheetOf(rules: Ruleset, reader: Reader, entries: Part[], index: number): ReadSheet {
  const { reading, words, answers } = reader;
  const isRule = isRuleIn(words);
  const line = (entries.find(isRule) ?? entries[0])?.line ?? 1;
  if (entries.filter(({ field }) => field !== 'story').length > mostEntries)
    return { problems: [problem('too-much', {}, line)] };

  const report = new Report({ id: `sheet ${index}`, line }, reading.things, answers);
  const parts = partsOf(entries, reader);
  const values = parts.filter(isRule).map((part) => ({ ...part, label: part.label || (part.under?.label ?? '') }));
  askAboutUnused(parts, reader, report);
  const name = nameOf(values, parts, report) || '?';
  const colour = single(values, 'colour', report)?.value;
  const placing = placingOf(values, report);
  const ruled = values.filter((value) => !isKit(value));
  const sheet = { ...reading.read(ruled, report), ...readKit(values, report), notes: storyOf(parts, report, words) };

  const asked = new Set(report.problems.map(({ part }) => part));
  for (const part of parts) {
    const unread = fateOf(part, report, words) === 'unread' && !asked.has(part.id) && !asked.has(part.under?.id);
    if (unread && literal(wholeText(part)) !== name) report.note(part, 'left-out', { text: wholeText(part) });
  }
  const checked = checkCharacter(rules, { name, colour, ...placing, sheet }, line);
  const problems = [...report.problems, ...checked.problems].sort(byLine);
  const blocked = problems.some(({ blocking }) => blocking);
  return { ...(blocked ? { draft: checked.draft } : checked), problems, marks: marksOf(parts, report, words) };
}
