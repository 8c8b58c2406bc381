// Teaches a rule set's reader the words of a compendium.
import { type House, type HouseEntry, noHouse } from '../house/house.ts';
import { Details } from '../reading/details.ts';
import { entryMeant } from '../reading/house-words.ts';
import { hide, isQuoted, quote } from '../reading/quoting.ts';
import type { Field, FieldValue, Piece, Reading } from '../reading/reading.ts';
import { pieces } from '../reading/values.ts';
import { anyNumberWord, flat, fold, phrasesOf } from '../reading/words.ts';
import { commonFields } from './common-fields.ts';
import { withNamesWhole } from './whole-names.ts';

/** What follows a comma may be a detail of the item before it: `Arpão, 1d8, +2`. */
const separator = /[,;|•\t](?! ?(?:[+-]\d|\d*d\d|\d+ (?:usos?|uses?)))/;
const conjunction = / (?:e|and|\/|&) /;
const leadingCount = new RegExp(`^(?:\\d{1,4} ?[x×]? |(?:${anyNumberWord}|an?) )`);
const trailingCount = / ?(?:[x×] ?\d{1,4}|\d{1,4} ?[x×])$/;

/** The item with the house's name for it in quotes, where nothing takes a part of that name for something else. */
function housePiece(reading: Reading, house: House, entry: FieldValue, item: string): Piece | undefined {
  if (entry.field === 'belongings' && isQuoted(item)) return undefined;
  const places = Object.entries(reading.housePlaces)
    .filter(([, { field, alsoIn, isLabel }]) => !isLabel && (field === entry.field || alsoIn?.includes(entry.field)))
    .sort(([, a], [, b]) => Number(b.field === entry.field) - Number(a.field === entry.field));
  for (const start of new Set([0, leadingCount.exec(flat(item))?.[0].length ?? 0])) {
    const rest = item.slice(start);
    const { name } = new Details({ ...entry, value: rest });
    // A name may itself hold brackets or figures.
    const uncounted = rest.replace(/\) [x×]?\d{1,4}$/, ')');
    for (const words of [rest, uncounted, rest.replace(/ ?\([^(]*$/, ''), name, name.replace(trailingCount, '')]) {
      for (const [kind, { field }] of rest.startsWith(words) ? places : []) {
        const meant = entryMeant(house, kind, words);
        if (meant) return { field, value: item.slice(0, start) + hide(quote(meant.name)) + rest.slice(words.length) };
      }
    }
  }
  return undefined;
}

/** Takes the house's things out of a list, and leaves each run of other items to the rule set. */
function listPieces(reading: Reading, house: House, entry: FieldValue, split: (entry: FieldValue) => Piece[]): Piece[] {
  const find = (item: string): Piece | undefined => housePiece(reading, house, entry, item);
  const items = pieces(entry.value, separator).flatMap((item): (Piece | string)[] => {
    // `Capa e Espada` may be one name, or two things.
    const whole = find(item);
    if (whole && pieces(whole.value, conjunction).length === 1) return [whole];
    const halves = pieces(item, conjunction).map((half) => find(half) ?? half);
    return halves.some((half) => typeof half !== 'string') ? halves : [item];
  });
  if (items.every((item) => typeof item === 'string')) return split(entry);

  const found: Piece[] = [];
  let run: string[] = [];
  for (const item of [...items, undefined]) {
    if (typeof item === 'string') {
      run.push(item);
      continue;
    }
    found.push(...(run.length > 0 ? split({ ...entry, value: run.join(', ') }) : []), ...(item ? [item] : []));
    run = [];
  }
  return found;
}

/** The entries whose names become labels, by the id of their field. A label that is taken keeps its meaning, and one letter is none. */
function labelled({ fields, housePlaces }: Reading, house: House): Map<string, HouseEntry> {
  const taken = new Set(
    Object.values({ ...commonFields, ...fields }).flatMap(({ labels }) => phrasesOf(labels).map(fold)),
  );
  const own = house.entries.filter(
    ({ kind, name }) => housePlaces[kind]?.isLabel && /^\p{L}{2}/u.test(fold(name)) && !taken.has(fold(name)),
  );
  return new Map(own.map((entry) => [`house ${fold(entry.name)}`, entry]));
}

export function withHouse(reading: Reading, house: House): Reading {
  if (house === noHouse) return reading;
  const placeOf = ({ kind }: HouseEntry): string => reading.housePlaces[kind]?.field ?? '';
  const labels = labelled(reading, house);
  const fields = [...labels].map(([id, entry]): [string, Field] => [
    id,
    { kind: 'number', labels: fold(entry.name), within: [placeOf(entry)] },
  ]);
  const things = house.entries
    .filter((entry) => placeOf(entry) && !reading.housePlaces[entry.kind]?.isLabel && /\p{L}{3}/u.test(entry.name))
    .map((entry) => ({ field: placeOf(entry), name: entry.name, spellings: fold(entry.name) }));
  return {
    ...reading,
    fields: { ...reading.fields, ...Object.fromEntries(fields) },
    things: reading.things.extendedBy(things),
    splitter(entries) {
      const split = reading.splitter(entries);
      return (entry) => {
        const label = labels.get(entry.field);
        if (label) return [{ field: placeOf(label), value: `${hide(quote(label.name))} ${entry.value}` }];
        return listPieces(reading, house, { ...entry, value: withNamesWhole(house, entry.value) }, split);
      };
    },
    read: (entries, report) => reading.read(entries, report, house),
  };
}
