import { firstCharacters, isLongerThan } from '../base/characters.ts';
import { limits } from '../base/limits.ts';
import { literal, unquoted } from './quoting.ts';
import type { FieldValue, Piece } from './reading.ts';
import { type Choice, leaveOut, noRule, type Report, wordChoice } from './report.ts';
import { hasRuleNumber } from './signs.ts';
import { eitherSign, flat, fold, isNothing, trimmed, wholeNumber } from './words.ts';

export const allOf = (entries: FieldValue[], field: string): FieldValue[] =>
  entries.filter((entry) => entry.field === field);

export const valueChoices = (values: (string | number)[]): Choice[] =>
  [...new Set(values.map(String))].slice(0, 8).map((value) => ({ value }));

/** The entry for a field that takes one value. Two that disagree are a question. */
export function single(entries: FieldValue[], field: string, report: Report): FieldValue | undefined {
  const all = allOf(entries, field);
  const [first] = all;
  const meaning = ({ value }: FieldValue): number | string => wholeNumber(value) ?? fold(value);
  const other = first && all.find((entry) => meaning(entry) !== meaning(first));
  if (!first || !other) return first;
  const facts = { label: other.label, first: first.value, second: other.value };
  const answer = report.ask(other, 'twice', facts, valueChoices(all.map(({ value }) => literal(value))));
  const chosen = all.find(({ value }) => literal(value) === answer);
  for (const entry of all)
    if (chosen && meaning(entry) !== meaning(chosen)) report.setAside.set(entry.id, leaveOut.value);
  return chosen ?? first;
}

export function numberIn(entry: FieldValue, report: Report, min = -99, max = 99): number | undefined {
  const { label } = entry;
  if (entry.value.startsWith(eitherSign)) {
    const value = entry.value.slice(1);
    const answer =
      min < 0 && report.ask(entry, 'which-sign', { label, text: value }, valueChoices([value, `-${value}`]));
    return numberIn({ ...entry, value: answer || value }, report, min, max);
  }
  const fits = (number: number): boolean => number >= min && number <= max;
  const number = wholeNumber(entry.value);
  if (number !== undefined && fits(number)) return number;
  // The dash of `3-5` is no minus.
  const figures = literal(entry.value).replace(/(\d)-/g, '$1 ');
  const written = (figures.match(/-?\d+/g) ?? []).map(Number).filter(fits);
  const answer = report.ask(entry, 'bad-number', { label, text: entry.value, min, max }, valueChoices(written));
  return answer === undefined ? undefined : Number(answer);
}

export function textIn(entry: FieldValue | undefined, report: Report, spell = literal): string {
  if (!entry) return '';
  const text = spell(entry.value);
  if (!isLongerThan(text, limits.nameLength)) return text;
  const cut = firstCharacters(text, limits.nameLength).replace(/ [^ ]*$/, '');
  report.ask(entry, 'too-long', { text, limit: limits.nameLength }, valueChoices([cut]));
  return cut;
}

/** A total that the sheet states has to be one of those that follow from what was read. */
export function checkTotal(entry: FieldValue, stated: number, read: number[], report: Report): void {
  if (read.includes(stated)) return;
  const facts = { label: entry.label, stated, read: read[0] ?? 0 };
  report.ask(entry, 'total-differs', facts, [wordChoice('as-read')]);
}

/** Asks which of these a part is, and offers to take it out of the rules instead. */
export const choose = <T extends string>(
  entry: FieldValue,
  report: Report,
  key: Parameters<Report['ask']>[1],
  choices: (Choice & { value: T })[],
  text = entry.value,
): T | undefined => {
  const answer = report.ask(entry, key, { text }, [...choices, ...noRule]);
  return choices.find(({ value }) => value === answer)?.value;
};

/**
 * Cuts at each `separator` that is outside brackets. It is matched in lower case, without accents. It may begin with a
 * group named `kept`, which stays with the piece before it.
 */
export function pieces(text: string, separator: RegExp): string[] {
  if (isNothing(unquoted(text))) return [];
  const found: string[] = [];
  let depth = 0;
  let start = 0;
  const marks = new RegExp(`(?<cut>${separator.source})|[()[\\]]`, 'g');
  for (const { 0: mark, index, groups: { cut, kept = '' } = {} } of flat(text).matchAll(marks)) {
    if (/^[([]/.test(mark)) depth++;
    else if (/^[)\]]/.test(mark)) depth = Math.max(0, depth - 1);
    if (cut !== undefined && depth === 0) {
      found.push(text.slice(start, index + kept.length));
      start = index + mark.length;
    }
  }
  return [...found, text.slice(start)].map(trimmed).filter((piece) => !isNothing(piece));
}

/** The items of a list. After `Name: some words`, a comma goes on with those words unless an item follows it. */
export function itemsIn(text: string, separator: RegExp, isItem: (text: string) => boolean): string[] {
  const items: string[] = [];
  let describing = false;
  for (const piece of pieces(text, separator)) {
    if (describing && !isItem(piece)) items.push(`${items.pop()}, ${piece}`);
    else {
      items.push(piece);
      describing = /^[^([]*(?::| - )[^([]*\p{Ll}{3}/u.test(piece);
    }
  }
  return items;
}

/** A word such as a species, apart from a bonus or a description that follows it. */
export function withRemarkApart({ field, value }: Piece): Piece[] {
  const cut = /[([,]| - |\S*[+-] ?\d/.exec(value)?.index;
  const apart = cut && (hasRuleNumber(value.slice(cut)) || isLongerThan(literal(value), limits.nameLength));
  if (!apart) return [{ field, value }];
  return [
    { field, value: trimmed(value.slice(0, cut)) },
    { field: 'remark', value: unbracketed(value.slice(cut)) },
  ];
}

export const unbracketed = (text: string): string => trimmed(text.replace(/[()[\]]/g, ' ').replace(/ {2,}/g, ' '));
