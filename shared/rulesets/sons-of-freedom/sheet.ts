import { signed } from '../../base/words.ts';
import { labelOf } from '../../encounter/conditions.ts';
import type { SheetLine } from '../../encounter/events.ts';
import { kitLines } from '../../encounter/kit.ts';
import type { Item, Warning } from '../../encounter/ruleset.ts';
import { attributePoints, mostAdjustment } from './constants.ts';
import { implants, regions } from './implants.ts';
import type { Sheet, Weapon } from './schemas.ts';
import { effectsOf, weapons } from './weapons.ts';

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
  if (sheet.implants.includes('missiles') && !sheet.weapons.some(({ kind }) => kind === 'missile')) {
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
    ...[...new Set(sheet.implants)].map((kind): SheetLine => ({ group: 'implants', kind })),
    ...carriedWeapons(sheet).map((weapon): SheetLine => ({
      group: 'weapons',
      ...labelOf(weapon),
      ...(weapon.count !== undefined && { value: `×${weapon.count}` }),
    })),
    ...kitLines(sheet),
  ];
}

export function warnings(sheet: Sheet): Warning[] {
  const found: Warning[] = [];
  const spent = pointsSpent(sheet);
  if (spent !== attributePoints) found.push({ key: 'points', facts: { spent, points: attributePoints } });
  if (attributes.some((each) => sheet.attributes[each] < 0)) found.push({ key: 'negative-points' });
  for (const attribute of attributes) {
    const value = sheet.adjustments[attribute];
    if (Math.abs(value) > mostAdjustment)
      found.push({ key: 'big-adjustment', facts: { attribute, value: signed(value), most: mostAdjustment } });
  }
  const adjusted = attributes.reduce((sum, each) => sum + sheet.adjustments[each], 0);
  if (adjusted > 2 * mostAdjustment && !found.some(({ key }) => key === 'big-adjustment'))
    found.push({ key: 'many-adjustments', facts: { value: signed(adjusted) } });
  const best = Math.max(...Object.values(weapons).map(({ attack }) => attack));
  if (sheet.weapons.some((weapon) => effectsOf(weapon).attack > best))
    found.push({ key: 'strong-weapon', facts: { best: signed(best) } });
  for (const region of regions) {
    const fitted = new Set(sheet.implants.filter((id) => implants[id].region === region));
    if (fitted.size > 1) found.push({ key: 'crowded-region', facts: { region } });
  }
  return found;
}
