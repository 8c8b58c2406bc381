import { signed } from '../../base/words.ts';
import { alike, departure, entryNamed, type House, noHouse } from '../../house/house.ts';
import type { Warning } from '../../encounter/ruleset.ts';
import { attributePoints, mostAdjustment } from './constants.ts';
import { fittedOn, regions } from './implants.ts';
import type { Entry, HouseImplant } from './schemas.ts';
import { attributes, pointsSpent, type Sheet } from './sheet.ts';
import { effectsOf, weapons } from './weapons.ts';

/** The points are the book's, and the other two are ours. */
export const usualLimits = { points: attributePoints, highest: 10, adjustment: mostAdjustment };

/** What a sheet copies of a house implant. */
export const implantFrom = ({ kind, note, ...implant }: Entry & { kind: 'implant' }): HouseImplant => implant;

function pointWarnings(sheet: Sheet, { limits }: House<Entry>): Warning[] {
  const { points = usualLimits.points, highest = usualLimits.highest } = limits;
  const found: Warning[] = [];
  const spent = pointsSpent(sheet);
  if (spent !== points)
    found.push({ key: limits.points === undefined ? 'points' : 'house-points', facts: { spent, points } });
  if (attributes.some((each) => sheet.attributes[each] < 0)) found.push({ key: 'negative-points' });
  for (const attribute of attributes.filter((each) => sheet.attributes[each] > highest))
    found.push({ key: 'high-score', facts: { attribute, value: sheet.attributes[attribute], most: highest } });
  return found;
}

/** What the house itself lists is within its limits. */
function occupationWarnings({ occupation, adjustments }: Sheet, house: House<Entry>): Warning[] {
  if (alike(entryNamed(house, 'occupation', occupation)?.adjustments, adjustments)) return [];
  const isBlank = occupation === '' && alike(adjustments, {});
  const found = isBlank ? [] : departure(house, { kind: 'occupation', name: occupation }, () => false);
  const { adjustment: most = usualLimits.adjustment } = house.limits;
  const big = attributes.filter((each) => Math.abs(adjustments[each]) > most);
  for (const attribute of big)
    found.push({ key: 'big-adjustment', facts: { attribute, value: signed(adjustments[attribute]), most } });
  const adjusted = attributes.reduce((sum, each) => sum + adjustments[each], 0);
  if (adjusted > 2 * most && big.length === 0)
    found.push({ key: 'many-adjustments', facts: { value: signed(adjusted) } });
  return found;
}

function weaponWarnings(sheet: Sheet, house: House<Entry>): Warning[] {
  const best = Math.max(...Object.values(weapons).map(({ attack }) => attack));
  const own = sheet.weapons.filter(
    (weapon) =>
      weapon.kind === 'custom' && !alike(entryNamed(house, 'weapon', weapon.name ?? '')?.effects, effectsOf(weapon)),
  );
  const found = own.flatMap(({ name = '' }) => departure(house, { kind: 'weapon', name }, () => false));
  if (own.some((weapon) => effectsOf(weapon).attack > best))
    found.push({ key: 'strong-weapon', facts: { best: signed(best) } });
  return found;
}

function implantWarnings(sheet: Sheet, house: House<Entry>): Warning[] {
  const found = (sheet.houseImplants ?? []).flatMap((implant) =>
    departure(house, { kind: 'implant', name: implant.name, closed: true }, (entry) =>
      alike(implantFrom(entry), implant),
    ),
  );
  const fitted = fittedOn(sheet);
  for (const region of regions) {
    if (fitted.filter((each) => each.region === region).length > 1)
      found.push({ key: 'crowded-region', facts: { region } });
  }
  return found;
}

export const warnings = (sheet: Sheet, house: House<Entry> = noHouse): Warning[] =>
  [pointWarnings, occupationWarnings, weaponWarnings, implantWarnings].flatMap((check) => check(sheet, house));
