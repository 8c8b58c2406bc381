import type { Field, FieldValue } from '../reading/reading.ts';
import type { Things } from '../reading/things.ts';
import type { Labels } from './labels.ts';

/**
 * A stretch of a post or a cell of a spreadsheet, with the field that it seems to be. Besides those with labels, a
 * field may be `unknown`, `disowned` (struck out or not ticked) or `leave-out`.
 */
export interface Entry extends FieldValue {
  /** Set on a heading, whose words are its `label`. It is `filled` once something stands under it. */
  heading?: 'empty' | 'filled';
  under?: Entry;
  /** The field that it may be. It is a question until someone says. */
  likely?: string;
  /** The line as it was typed, if the entry is all of it. */
  source?: string;
  ticked?: boolean;
}

export type Unnamed = Omit<Entry, 'id'>;

/** What a reader knows of one rule book's words. */
export interface Vocabulary {
  fields: Record<string, Field>;
  labels: Labels;
  things: Things;
}

/** Makes entries whose ids come from their words, so that an answer outlasts a change elsewhere in the text. */
export function entryMaker(): (entry: Unnamed) => Entry {
  const seen = new Map<string, number>();
  return (entry) => {
    const words = `${entry.label}:${entry.value}`.slice(0, 120);
    seen.set(words, (seen.get(words) ?? 0) + 1);
    if (entry.under) entry.under.heading = 'filled';
    return { ...entry, id: `${seen.get(words)} ${words}` };
  };
}

export const wholeText = ({ label, value }: Pick<Entry, 'label' | 'value'>): string =>
  label && value ? `${label}: ${value}` : label || value;

export const holdsRules = (field: Field | undefined): boolean =>
  field?.kind === 'text' || field?.kind === 'number' || field?.kind === 'list';

export const isRuleIn =
  ({ fields }: Vocabulary) =>
  ({ field, heading }: Entry): boolean =>
    !heading && holdsRules(fields[field]);

export const doubted = <T extends Unnamed>(entry: T): T => ({ ...entry, field: 'unknown', likely: entry.field });
