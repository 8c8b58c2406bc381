import { sameJson } from '../../base/json.ts';
import { refuse } from '../../base/refusal.ts';
import { labelOf } from '../../encounter/conditions.ts';
import { countAfterGiving, type Downtime, raised, type Thing, withOneMore } from '../../encounter/downtime.ts';
import { itemsLeft } from '../../encounter/fighters.ts';
import type { Sheet } from './schemas.ts';
import { type Carried, carriedWeapons, keyOf } from './sheet.ts';
import type { Fighter, SonsOfFreedom } from './types.ts';
import { effectsOf } from './weapons.ts';

type Listed = Sheet['weapons'][number];

/** Grenades and knives go one at a time. A gun goes whole, with what is left of its ammunition. */
const isCounted = (weapon: Carried): boolean => Boolean(effectsOf(weapon).throwable || effectsOf(weapon).spent);

const carried = ({ sheet }: Fighter, key: string): Carried | undefined =>
  sheet.weapons.some((each) => keyOf(each) === key)
    ? carriedWeapons(sheet).find((each) => each.key === key)
    : undefined;

function gear(fighter: Fighter): Thing[] {
  // An implant's missiles are part of the body.
  const weapons = carriedWeapons(fighter.sheet).filter(({ key }) => carried(fighter, key));
  return weapons.map((weapon) => {
    const { key, count = 1 } = weapon;
    return { ...labelOf(weapon), key, count: isCounted(weapon) ? itemsLeft(fighter, { key, count }) : 1 };
  });
}

/** Replaces every entry of that key with one of this many. */
function withCount({ sheet }: Fighter, weapon: Listed, count: number): Sheet {
  const others = sheet.weapons.filter((each) => keyOf(each) !== keyOf(weapon));
  return { ...sheet, weapons: count > 0 ? withOneMore(others, { ...weapon, count }) : others };
}

function handOver(from: Fighter, to: Fighter, { key, count }: Thing): void {
  const [held, had] = [carried(from, key), carried(to, key)];
  const weapon = from.sheet.weapons.findLast((each) => keyOf(each) === key);
  if (!held || !weapon) return;
  // Weapons of one name are counted as one, so they must be alike.
  if (had && !sameJson(effectsOf(had), effectsOf(held))) refuse('thing-clashes', { name: held.name ?? '' });
  if (!had) delete to.used[key];
  if (isCounted(held)) {
    from.sheet = withCount(from, weapon, countAfterGiving(from, key, held.count ?? 1, count));
    to.sheet = withCount(to, weapon, raised(had?.count ?? 0, count));
    return;
  }
  // The last gun takes every round, also those that the GM gave beyond its size.
  const room = held.count === weapon.count ? Infinity : (weapon.count ?? 0);
  const rounds =
    weapon.count === undefined ? undefined : Math.min(room, itemsLeft(from, { key, count: held.count ?? Infinity }));
  const spent = (from.used[key] ?? 0) - ((weapon.count ?? 0) - (rounds ?? 0));
  from.sheet = { ...from.sheet, weapons: from.sheet.weapons.toSpliced(from.sheet.weapons.lastIndexOf(weapon), 1) };
  to.sheet = { ...to.sheet, weapons: withOneMore(to.sheet.weapons, weapon) };
  // The gun is still as large as it was, so a fresh fight fills it again.
  if (weapon.count !== rounds) to.used[key] = (to.used[key] ?? 0) + (weapon.count ?? 0) - (rounds ?? 0);
  if (spent !== 0 && carried(from, key)) from.used[key] = spent;
  else delete from.used[key];
}

export const downtime: Downtime<SonsOfFreedom> = { gear, handOver, uses: () => [] };
