import { entryNamed, type House, type HouseEntry } from '../house/house.ts';
import { isQuoted, literal } from './quoting.ts';
import { stemsOf } from './things.ts';

const keyOf = (kind: string, name: string): string => `${kind}:${stemsOf(name).join('')}`;
const indexes = new WeakMap<House, Map<string, HouseEntry>>();

/** The house entry that someone means, whatever the case, accents, number and spacing. A quoted name has to be its own. */
export function entryMeant<E extends HouseEntry, K extends E['kind']>(
  house: House<E>,
  kind: K,
  text: string,
): (E & { kind: K }) | undefined {
  const exact = entryNamed(house, kind, literal(text));
  if (exact || isQuoted(text) || stemsOf(text).length === 0) return exact;
  const index = indexes.get(house) ?? new Map(house.entries.map((entry) => [keyOf(entry.kind, entry.name), entry]));
  indexes.set(house, index);
  return index.get(keyOf(kind, text)) as (E & { kind: K }) | undefined;
}
