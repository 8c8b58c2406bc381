import type { Locale } from '../base/words.ts';
import type { BattleMap } from '../map/model.ts';
import type { Character, Recruit, Rules } from './model.ts';

export interface ReadyMade<R extends Rules = Rules> extends Character<R> {
  /** One line that says which numbers are the book's and which are ours. */
  note: string;
}

export interface ExampleTable {
  name: string;
  fighters: Recruit[];
  map?: BattleMap;
  options?: Record<string, string>;
}

export interface Examples<R extends Rules = Rules> {
  readyMade(locale: Locale): ReadyMade<R>[];
  exampleTable(locale: Locale): ExampleTable;
  /** A fight on a map, where the first example has none. */
  exampleOnMap?(locale: Locale): ExampleTable;
  /** For each ready-made fighter, the place in that list of a fair opponent. */
  rivals: number[];
  readyMaps(locale: Locale): BattleMap[];
}
