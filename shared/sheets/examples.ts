import type { Character, Rules } from '../encounter/model.ts';
import type { Recruit } from '../protocol/commands.ts';
import type { Locale } from '../text/catalogue.ts';

export interface ReadyMade<R extends Rules = Rules> extends Character<R> {
  /** One line that says which numbers are the book's and which are ours. */
  note: string;
}

export interface ExampleTable {
  name: string;
  fighters: Recruit[];
}

export interface Examples<R extends Rules = Rules> {
  readyMade(locale: Locale): ReadyMade<R>[];
  exampleTable(locale: Locale): ExampleTable;
}

/** Picks one of a pair of texts. The names on a sheet are its owner's words, so they are in no catalogue. */
export type Say = (portuguese: string, english: string) => string;

export type Pair = Parameters<Say>;

export const sayIn =
  (locale: Locale): Say =>
  (portuguese, english) =>
    locale === 'en' ? english : portuguese;
