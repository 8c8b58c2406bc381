import type { Locale } from '../base/words.ts';
import type { Character, Recruit, Rules } from './model.ts';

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
