// Cuts a character's entries into parts, each of which is one thing, and applies what a person has said of them.
import { isKit } from '../reading/kit.ts';
import { literal } from '../reading/quoting.ts';
import type { Reading } from '../reading/reading.ts';
import { type Answers, noRule } from '../reading/report.ts';
import { fold, isNothing } from '../reading/words.ts';
import { type Entry, holdsRules, type Vocabulary, wholeText } from './entry.ts';

export interface Reader {
  reading: Reading;
  words: Vocabulary;
  answers: Answers;
}

export interface Part extends Entry {
  /** It as it was found, if a person has since said what it is. */
  found?: Entry;
  /** The entry that it was cut from. */
  from?: Part;
}

/** An unknown label may be a heading over its value, as in `Cibernética: registro`, or a name, as in `Sorte: 3`. */
function itemText(entry: Entry, { things }: Vocabulary): string {
  const { label, value } = entry;
  if (entry.heading || things.leading(value)) return value || label;
  if (things.leading(label) && /^(?:x|sim|yes|true|ok)$/.test(fold(value))) return label;
  if (things.leading(label)) return isNothing(value) || /^(?:0|false)$/.test(value) ? '' : wholeText(entry);
  return /^[+-]?\d|^d\d/.test(value) && !/^[+-]\d+ (?:em |de )?[A-Z]{3}\b/.test(value) ? wholeText(entry) : value;
}

/** An answer is a field, perhaps followed by a colon and the words to read instead. */
export function asAnswered(entry: Entry, answers: Answers, words: Vocabulary): Part {
  const own = answers[entry.id];
  const [, field = '', instead] = /^([^:]*)(?::(.*))?$/.exec(own ?? answers[entry.under?.id ?? ''] ?? '') ?? [];
  const known = Object.hasOwn(words.fields, field) ? words.fields[field] : undefined;
  const setAside = noRule.some(({ value }) => value === field);
  // Under a heading, only a list or a story takes every line.
  if (!setAside && (!known?.title || (!own && (known.kind !== 'list' || instead)))) return entry;

  const part = { ...entry, field, likely: undefined, found: entry };
  if (setAside) return part;
  const overItems = entry.heading === 'filled' && known?.kind === 'list' && entry.likely !== field;
  if (overItems && !words.things.leading(entry.label)) return part;
  const unlabelled = entry.field === 'unknown' || entry.heading;
  const value = instead ?? (known?.kind === 'list' && unlabelled ? itemText(entry, words) : entry.value || entry.label);
  return { ...part, heading: undefined, label: value.startsWith(entry.label) ? '' : entry.label, value };
}

export function partsOf(entries: Part[], { reading, answers, words }: Reader): Part[] {
  const split = reading.splitter(entries);
  return entries.flatMap((entry): Part[] => {
    const field = reading.fields[entry.field];
    if (entry.field === 'colour' && !/^#[\da-f]{6}$/i.test(entry.value)) return [{ ...entry, field: 'detail' }];
    if (!field || !(holdsRules(field) || field.kind === 'heading')) return [entry];
    const pieces = split(entry).filter(({ value }) => value !== '');
    const [only] = pieces;
    if (pieces.length === 0 && !entry.heading) return [{ ...entry, field: 'nothing' }];
    // A person's word on a single thing stands, whatever it looks like.
    if (pieces.length === 1 && only && !entry.heading && (entry.found || only.field === entry.field)) {
      const overruled = !Object.hasOwn(reading.fields, only.field) || isKit(only) || isKit(entry);
      return [entry.found && overruled ? entry : { ...entry, ...only }];
    }
    const { label, line, under } = entry;
    const parts = pieces.map((piece, index) => {
      const id = `${entry.id} ${index} ${literal(piece.value).slice(0, 40)}`;
      return {
        ...asAnswered(
          { ...piece, id, label: Object.hasOwn(reading.fields, piece.field) ? label : '', line },
          answers,
          words,
        ),
        under,
        from: entry,
      };
    });
    return entry.heading ? [entry, ...parts] : parts;
  });
}
