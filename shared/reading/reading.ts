import type { Say } from '../base/words.ts';
import type { Report } from './report.ts';

export interface Field {
  /**
   * A `list` may run over several lines. A `heading` only groups other fields, and a `story` is something that
   * sheets often hold and a fight has no use for.
   */
  kind: 'text' | 'number' | 'list' | 'heading' | 'story';
  /** Comma-separated, in every language. */
  labels: string;
}

/** One labelled value of one character, whether it came from a line or from a cell. */
export interface FieldValue {
  field: string;
  label: string;
  value: string;
  line: number;
}

/** A labelled value, or a heading over a list. */
export type PostPart = [label: string, value: string | string[]];

/** Writes a user's text so that it reads back the same, given the `spell` that the reader will put it through. */
export type Quote = (text: string, spell?: (text: string) => string) => string;

/** How people write one rule set's sheets. */
export interface Reading<Sheet = object> {
  fields: Record<string, Field>;
  /** The result still goes through the sheet's schema. */
  read(entries: FieldValue[], report: Report): object;
  write(sheet: Sheet, say: Say, quote: Quote): PostPart[];
}
