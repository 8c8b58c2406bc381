import { limits } from '../base/limits.ts';
import { literal } from './quoting.ts';
import type { FieldValue } from './reading.ts';
import type { Report } from './report.ts';
import { eitherSign, flat, fold, isNothing, trimmed, wholeNumber } from './words.ts';

/** The entry for a field that takes one value. Two that disagree are a question. */
export function single(entries: FieldValue[], field: string, report: Report): FieldValue | undefined {
  const all = entries.filter((entry) => entry.field === field);
  const [first] = all;
  const meaning = ({ value }: FieldValue): number | string => wholeNumber(value) ?? fold(value);
  const other = first && all.find((entry) => meaning(entry) !== meaning(first));
  if (!first || !other) return first;
  const choices = [...new Set(all.map(({ value }) => literal(value)))].slice(0, 6).map((value) => ({ value }));
  const facts = { label: other.label, first: first.value, second: other.value };
  const answer = report.ask(other.line, 'twice', facts, choices);
  return all.find(({ value }) => literal(value) === answer) ?? first;
}

export function numberIn(entry: FieldValue, report: Report, min = -99, max = 99): number | undefined {
  if (entry.value.startsWith(eitherSign)) {
    const value = entry.value.slice(1);
    const facts = { label: entry.label, text: value };
    const answer = min < 0 && report.ask(entry.line, 'which-sign', facts, [{ value }, { value: `-${value}` }]);
    return numberIn({ ...entry, value: answer || value }, report, min, max);
  }
  const number = wholeNumber(entry.value);
  if (number !== undefined && number >= min && number <= max) return number;
  report.refuse(entry.line, 'bad-number', { label: entry.label, text: entry.value, min, max });
  return undefined;
}

export function textIn(entry: FieldValue | undefined, report: Report, spell = literal): string {
  if (!entry) return '';
  const text = spell(entry.value);
  if (text.length <= limits.nameLength) return text;
  report.refuse(entry.line, 'too-long', { text, limit: limits.nameLength });
  return '';
}

/** Cuts at each `separator` that is outside brackets. It is matched in lower case, without accents. */
export function pieces(text: string, separator: RegExp): string[] {
  const found: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of flat(text).matchAll(new RegExp(`[()[\\]]|${separator.source}`, 'g'))) {
    if (/^[([]$/.test(mark)) depth++;
    else if (/^[)\]]$/.test(mark)) depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      found.push(text.slice(start, index));
      start = index + mark.length;
    }
  }
  return [...found, text.slice(start)].map(trimmed).filter((piece) => !isNothing(piece));
}

/** Every item of a list field, as an entry of its own. */
export const itemsOf = (entries: FieldValue[], field: string, separator: RegExp): FieldValue[] =>
  entries
    .filter((entry) => entry.field === field)
    .flatMap((entry) => pieces(entry.value, separator).map((value) => ({ ...entry, value })));
