import * as z from 'zod/mini';
import type { SheetLine } from '../../encounter/events.ts';
import { labelOf } from '../../encounter/conditions.ts';
import type { Item, Warning } from '../../encounter/ruleset.ts';
import { amount, bonus, list, word } from '../../protocol/fields.ts';
import { implantIds, implants, regions } from './implants.ts';
import { attributePoints } from './numbers.ts';
import { effectsOf, type Weapon, weaponKinds } from './weapons.ts';

export const attributes = ['FOR', 'RES', 'AGI', 'INT', 'CAR'] as const;
export type Attribute = (typeof attributes)[number];

const score = z._default(bonus, 0);
const scores = z.prefault(z.object({ FOR: score, RES: score, AGI: score, INT: score, CAR: score }), {});
const trait = z.optional(z.boolean());

export const weaponSchema = z.object({
  kind: z.enum(weaponKinds),
  name: z.optional(word),
  /** Ammunition, or how many are carried. Without it there is one of what gets spent, and no limit on the rest. */
  count: z.optional(amount),
  effects: z.optional(
    z.object({
      attack: score,
      dodge: z.optional(bonus),
      soak: z.optional(bonus),
      wounds: trait,
      shocks: trait,
      nearOnly: trait,
      throwable: trait,
      armPowered: trait,
      stoppable: trait,
      pointBlank: trait,
      spent: trait,
    }),
  ),
});

export const sheetSchema = z.object({
  occupation: z._default(word, ''),
  /** The points as spent, before the occupation's adjustments. */
  attributes: scores,
  adjustments: scores,
  implants: list(z.enum(implantIds)),
  weapons: list(weaponSchema),
});
export type Sheet = z.output<typeof sheetSchema>;

export const scoreOf = (sheet: Sheet, attribute: Attribute): number =>
  sheet.attributes[attribute] + sheet.adjustments[attribute];

export const pointsSpent = (sheet: Sheet): number => attributes.reduce((sum, each) => sum + sheet.attributes[each], 0);

export interface Carried extends Weapon {
  key: string;
  count?: number;
}

/** The sheet's weapons, with like ones counted together, and the missiles that the implant grants. */
export function carriedWeapons(sheet: Sheet): Carried[] {
  const carried = new Map<string, Carried>();
  for (const weapon of sheet.weapons) {
    const key = weapon.name ? `${weapon.kind}:${weapon.name}` : weapon.kind;
    const { throwable, spent } = effectsOf(weapon);
    const count = weapon.count ?? (throwable || spent ? 1 : undefined);
    const earlier = carried.has(key) ? carried.get(key)?.count : 0;
    carried.set(key, {
      key,
      ...weapon,
      count: count === undefined || earlier === undefined ? undefined : earlier + count,
    });
  }
  if (sheet.implants.includes('missiles') && !sheet.weapons.some(({ kind }) => kind === 'missile')) {
    carried.set('missile', { kind: 'missile', key: 'missile' });
  }
  return [...carried.values()];
}

export const items = (sheet: Sheet): Item[] =>
  carriedWeapons(sheet).flatMap(({ key, count, ...weapon }) =>
    count === undefined ? [] : [{ ...labelOf(weapon), key, count }],
  );

export const describe = (sheet: Sheet): SheetLine[] => [
  ...(sheet.occupation ? [{ group: 'identity', kind: 'occupation', value: sheet.occupation }] : []),
  ...attributes.map((kind) => ({ group: 'attributes', kind, value: scoreOf(sheet, kind) })),
  ...[...new Set(sheet.implants)].map((kind) => ({ group: 'implants', kind })),
  ...carriedWeapons(sheet).map((weapon) => ({
    group: 'weapons',
    ...labelOf(weapon),
    ...(weapon.count !== undefined && { value: `×${weapon.count}` }),
  })),
];

export function warnings(sheet: Sheet): Warning[] {
  const spent = pointsSpent(sheet);
  const crowded = regions.filter(
    (region) => new Set(sheet.implants.filter((id) => implants[id].region === region)).size > 1,
  );
  return [
    ...(spent === attributePoints ? [] : [{ key: 'points', facts: { spent, points: attributePoints } }]),
    ...(attributes.some((each) => sheet.attributes[each] < 0) ? [{ key: 'negative-points' }] : []),
    ...crowded.map((region) => ({ key: 'crowded-region', facts: { region } })),
  ];
}
