import type { SheetLine } from '../../encounter/events.ts';
import { labelOf } from '../../encounter/conditions.ts';
import type { Item, Warning } from '../../encounter/ruleset.ts';
import { implants, regions } from './implants.ts';
import { attributePoints } from './numbers.ts';
import type { Sheet } from './schemas.ts';
import { effectsOf, type Weapon } from './weapons.ts';

export type { Sheet };

export const attributes = ['FOR', 'RES', 'AGI', 'INT', 'CAR'] as const;
export type Attribute = (typeof attributes)[number];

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
