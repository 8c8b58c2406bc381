import { labelOf } from '../../encounter/conditions.ts';
import type { SheetLine } from '../../encounter/events.ts';
import { kitLines } from '../../encounter/kit.ts';
import type { Item } from '../../encounter/ruleset.ts';
import { fittedOn } from './implants.ts';
import type { Sheet, Weapon } from './schemas.ts';
import { effectsOf } from './weapons.ts';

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

export const keyOf = ({ kind, name }: Weapon): string => (name ? `${kind}:${name}` : kind);

/** The sheet's weapons, with like ones counted together, and the missiles that the implant grants. */
export function carriedWeapons(sheet: Sheet): Carried[] {
  const carried = new Map<string, Carried>();
  for (const weapon of sheet.weapons) {
    const key = keyOf(weapon);
    const { throwable, spent } = effectsOf(weapon);
    const count = weapon.count ?? (throwable || spent ? 1 : undefined);
    const earlier = carried.has(key) ? carried.get(key)?.count : 0;
    carried.set(key, {
      key,
      ...weapon,
      count: count === undefined || earlier === undefined ? undefined : earlier + count,
    });
  }
  if (fittedOn(sheet).some(({ missiles }) => missiles) && !sheet.weapons.some(({ kind }) => kind === 'missile')) {
    carried.set('missile', { kind: 'missile', key: 'missile' });
  }
  return [...carried.values()];
}

export const items = (sheet: Sheet): Item[] =>
  carriedWeapons(sheet).flatMap(({ key, count, ...weapon }) =>
    count === undefined ? [] : [{ ...labelOf(weapon), key, count }],
  );

export function describe(sheet: Sheet): SheetLine[] {
  const occupation: SheetLine = { group: 'identity', kind: 'occupation', value: sheet.occupation };
  return [
    ...(sheet.occupation ? [occupation] : []),
    ...attributes.map((kind): SheetLine => ({ group: 'attributes', kind, value: scoreOf(sheet, kind) })),
    ...fittedOn(sheet).map((implant): SheetLine => ({ group: 'implants', ...labelOf(implant) })),
    ...carriedWeapons(sheet).map((weapon): SheetLine => ({
      group: 'weapons',
      ...labelOf(weapon),
      ...(weapon.count !== undefined && { value: `×${weapon.count}` }),
    })),
    ...kitLines(sheet),
  ];
}
