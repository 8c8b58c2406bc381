// A group's own content, as a rule set reads it. No rule looks here during a fight: a sheet copies in what it needs.
import { isTree } from '../base/json.ts';
import type { WarningKey } from '../base/keys.ts';
import { nameKey } from '../base/names.ts';
import type { Facts } from '../base/refusal.ts';

/** What every entry of a compendium has. No rule reads the `note`. */
export interface HouseEntry {
  kind: string;
  name: string;
  note?: string;
}

export const limitNames = ['points', 'highest', 'adjustment'] as const;
export type LimitName = (typeof limitNames)[number];

/** The limits of a starting sheet. One that is left out is the rule set's usual. */
export type SheetLimits = Partial<Record<LimitName, number>>;

export interface House<E extends HouseEntry = HouseEntry> {
  /** In the order of their names. */
  entries: E[];
  limits: SheetLimits;
}

export const noHouse: House<never> = { entries: [], limits: {} };

/** Case and accents do not tell two entries apart. */
export const entryKey = ({ kind, name }: Pick<HouseEntry, 'kind' | 'name'>): string => `${kind}:${nameKey(name)}`;

export const listed = <E extends HouseEntry, K extends E['kind']>(house: House<E>, kind: K): (E & { kind: K })[] =>
  house.entries.filter((entry): entry is E & { kind: K } => entry.kind === kind);

const indexes = new WeakMap<House, Map<string, HouseEntry>>();

export function entryNamed<E extends HouseEntry, K extends E['kind']>(
  house: House<E>,
  kind: K,
  name: string,
): (E & { kind: K }) | undefined {
  const index = indexes.get(house) ?? new Map(house.entries.map((entry) => [entryKey(entry), entry]));
  indexes.set(house, index);
  return index.get(entryKey({ kind, name })) as (E & { kind: K }) | undefined;
}

const plain = (text: string): string => nameKey(text).replaceAll(' ', '');

/** Whether two things do the same. Spelling makes no difference, nor a zero where the other has nothing. */
export function alike(a: unknown, b: unknown): boolean {
  if (typeof a === 'string' && typeof b === 'string') return plain(a) === plain(b);
  if (!isTree(a) || !isTree(b)) return (a || 0) === (b || 0);
  return Object.keys({ ...a, ...b }).every((key) => alike(a[key], b[key]));
}

/** The flag for a thing on a sheet. A kind of which the house lists nothing is free, unless it is `closed`. */
export function departure<E extends HouseEntry, K extends E['kind']>(
  house: House<E>,
  { kind, name, closed }: { kind: K; name: string; closed?: boolean },
  matches: (entry: E & { kind: K }) => boolean = () => true,
): { key: WarningKey; facts?: Facts }[] {
  const entry = entryNamed(house, kind, name);
  if (entry) return matches(entry) ? [] : [{ key: 'differs', facts: { name } }];
  if (!closed && !house.entries.some((each) => each.kind === kind)) return [];
  return [name ? { key: 'not-listed', facts: { name } } : { key: 'unnamed', facts: { kind } }];
}
