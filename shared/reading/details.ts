import type { FieldValue } from './reading.ts';
import { leaveOut, type Report, wordChoice } from './report.ts';
import { castsDoubt } from './signs.ts';
import { flat, hasWords, trimmed } from './words.ts';

/** Where an item's name gives way to what is said of it. */
const nameEnd =
  /[([:=\t]|\.\.| - | (?:[+-] ?\d|\d*d\d|(?:dano|damage|prof[a-z.]*|nivel|nv|rank|level)\b[ :]*[+-]?d?\d)/;

/** Stands where a detail was taken. */
const gap = ';;';

/** What comes before a detail that opens its clause. */
export const clauseStart = '(?:^|[([,;:\\t|]| -) ?';

/** An item such as `pistola (1d8, +2)`. Its details are taken one by one, and what remains was not understood. */
export class Details {
  readonly name: string;
  readonly #entry: FieldValue;
  #rest: string;

  /** `endsName` finds a rule book's own details, where no bracket sets them apart. */
  constructor(entry: FieldValue, endsName?: RegExp) {
    const text = flat(entry.value);
    const end = Math.min(nameEnd.exec(text)?.index ?? text.length, endsName?.exec(text)?.index ?? text.length);
    this.name = trimmed(entry.value.slice(0, end));
    this.#rest = entry.value.slice(end);
    this.#entry = entry;
  }

  /**
   * Removes the first match, in lower case and without accents, and returns its groups as they were written. What
   * `before` matches has to come just before it, and stays.
   */
  take(pattern: string, before = '^|[^a-z\\d]'): string[] | undefined {
    if (!hasWords(this.#rest)) return undefined;
    const match = new RegExp(`(?:${before})(${pattern})(?![a-z\\d])`, 'du').exec(flat(this.#rest));
    const [, detail, ...spans] = match?.indices ?? [];
    if (!detail) return undefined;
    const groups = spans.map((span) => (span ? this.#rest.slice(...span) : ''));
    this.#rest = `${this.#rest.slice(0, detail[0])}${gap}${this.#rest.slice(detail[1])}`;
    return groups;
  }

  has(words: string): boolean {
    return this.take(words) !== undefined;
  }

  /** The number after one of these words or, failing that, before it. */
  number(words: string): number | undefined {
    const number = '([+-]? ?\\d{1,6})';
    const [found] =
      this.take(`(?:${words})[ :=]*${number}(?!d)`) ??
      this.take(`${number} (?:(?:de|em|na|no|to) )?(?:${words})`) ??
      [];
    return found === undefined ? undefined : Number(found.replace(' ', '')) || 0;
  }

  /** A mere description goes to the notes. Returns false if the person would rather leave the whole item out. */
  finish(report: Report): boolean {
    // A lone semicolon parts clauses, and those of a gap do not.
    const parted = this.#rest.replace(/;+/g, (run) => (run === ';' ? ',' : run));
    const clauses = parted.split(/[()[\],]| - /).filter(hasWords);
    if (clauses.length === 0) return true;
    const text = clauses.map((clause) => trimmed(clause.replaceAll(gap, '…'))).join(', ');
    // Words beside a number that was taken may change what it means: `+2 quando mira`.
    if (!/\d|…/.test(text) && !castsDoubt(text) && !report.things.looksLikeRule(text)) {
      report.described.add(this.#entry.id);
      return true;
    }
    const choices = [wordChoice('without-it'), leaveOut];
    return report.ask(this.#entry, 'unread-detail', { text, item: this.name }, choices) !== leaveOut.value;
  }
}

/** `name (detail; detail)`, as `Details` reads it. */
export function withDetails(name: string, details: (string | false | undefined)[]): string {
  const said = details.filter(Boolean).join('; ');
  return said ? `${name} (${said})` : name;
}
