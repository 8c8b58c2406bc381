import type { TextKey } from '../base/keys.ts';
import type { Say } from '../base/words.ts';
import type { Report } from './report.ts';
import type { Things } from './things.ts';
import type { House, HouseEntry } from '../house/house.ts';

/**
 * A `list` may run over several lines, and a `heading` only groups other fields. The other kinds hold no rules. A
 * `story` runs on, and a `detail`, such as an age, is one value. A `remark` is story unless it looks like a rule. What
 * the `player` says of themselves is not kept.
 */
export type FieldKind = 'text' | 'number' | 'list' | 'heading' | 'story' | 'detail' | 'remark' | 'player';

export interface Field {
  kind: FieldKind;
  /** Comma-separated, in every language. */
  labels: string;
  /** Labels that count only in a spreadsheet, since in a post they could be an item's name. */
  columns?: string;
  /** With a title, a person can say that some part of their post is this. */
  title?: TextKey;
  /** While it is missing, any number that went unused may be it. */
  needed?: true;
  /** Any words can name an item of this list, so a stray line would pass for one. */
  anyName?: true;
  /** Its items are a name and a small number, so any such pair may be one. */
  ranked?: true;
  /** The lists in which this label is about an item, and which it leaves open. */
  within?: string[];
  /** Items of this list that begin like another field's label, in lower case and without accents. */
  claims?: RegExp;
  /** The label also describes how someone looks, as `Olhos` does. */
  alsoLooks?: true;
  /** The label also heads plain words, as in `Experiência: ex-militar`, so it is looked for as a detail's is. */
  alsoDetail?: true;
}

/** Where a problem is. One with the `id` of a part is shown beside that part. */
export interface Place {
  id: string;
  line: number;
}

/** One value of one character, or one item of a list, whether it came from a line or from a cell. */
export interface FieldValue extends Place {
  field: string;
  label: string;
  value: string;
  /** The heading above it. */
  under?: FieldValue;
}

/** Besides a rule set's own fields, a piece may be `story`, a `remark` or `unknown`. */
export interface Piece {
  field: string;
  value: string;
  /** The field that it may be. It is a question until someone says. */
  likely?: string;
}

export const doubtful = (value: string, likely: string): Piece => ({ field: 'unknown', value, likely });

/** A labelled value, or a heading over a list. */
export type PostPart = [label: string, value: string | string[]];

/** Writes a user's text so that it reads back the same. */
export type Quote = (text: string) => string;

export interface HousePlace {
  field: string;
  alsoIn?: string[];
  /** Its name may be a label of its own, before a number. */
  isLabel?: true;
}

/** How people write one rule set's sheets. */
export interface Reading<Sheet = object, Entry extends HouseEntry = HouseEntry> {
  /** By kind of house entry: the field that reads one, and the other lists in which people write it. */
  housePlaces: Record<string, HousePlace>;
  fields: Record<string, Field>;
  things: Things;
  /** Given all of a sheet's values, cuts each into the pieces that it holds, such as the items of a list. */
  splitter(entries: FieldValue[]): (entry: FieldValue) => Piece[];
  /** Reads the pieces. The result still goes through the sheet's schema. */
  read(entries: FieldValue[], report: Report, house?: House<Entry>): object;
  write(sheet: Sheet, say: Say, quote: Quote): PostPart[];
}
