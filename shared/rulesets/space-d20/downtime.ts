import { sameJson } from '../../base/json.ts';
import { refuse } from '../../base/refusal.ts';
import {
  countAfterGiving,
  type Downtime,
  raised,
  type Thing,
  type Use,
  withOneMore,
} from '../../encounter/downtime.ts';
import { itemsLeft } from '../../encounter/fighters.ts';
import { useAbility } from './abilities.ts';
import { beginTurn } from './budget.ts';
import { type Ability, isAttack, itemKey } from './sheet.ts';
import { sameName } from './skills.ts';
import type { Fighter, SpaceD20 } from './types.ts';

const leftOf = (fighter: Fighter, item: Ability): number | undefined =>
  item.uses === undefined ? undefined : itemsLeft(fighter, { key: itemKey(item), count: item.uses });

/** An ability is part of its user, and only an item can change hands. */
const gear = (fighter: Fighter): Thing[] => [
  ...fighter.sheet.weapons.map(({ name }): Thing => ({ kind: 'weapon', name, key: `weapon:${name}`, count: 1 })),
  ...fighter.sheet.abilities
    .filter(({ kind }) => kind === 'item')
    .map((item): Thing => ({ kind: 'item', name: item.name, key: itemKey(item), count: leftOf(fighter, item) ?? 1 })),
];

/** Proficiency stays with the person, who has it again if the weapon comes back. */
function giveWeapon(from: Fighter, to: Fighter, name: string): void {
  const index = from.sheet.weapons.findIndex((each) => each.name === name);
  const weapon = from.sheet.weapons[index];
  if (!weapon) return;
  const isIt = (each: { name: string }): boolean => sameName(each.name, name);
  const { proficiency = 0 } = [...to.sheet.weapons, ...(to.sheet.proficiencies ?? [])].find(isIt) ?? {};
  const remembered = (from.sheet.proficiencies ?? []).filter((each) => !isIt(each));
  from.sheet = {
    ...from.sheet,
    weapons: from.sheet.weapons.toSpliced(index, 1),
    ...(weapon.proficiency !== 0 && {
      proficiencies: withOneMore(remembered, { name, proficiency: weapon.proficiency }),
    }),
  };
  to.sheet = { ...to.sheet, weapons: withOneMore(to.sheet.weapons, { ...weapon, proficiency }) };
}

function giveItem(from: Fighter, to: Fighter, { key, count }: Thing): void {
  const [given, had] = [from, to].map(({ sheet }) => sheet.abilities.findIndex((each) => itemKey(each) === key));
  const [item, same] = [from.sheet.abilities[given ?? -1], to.sheet.abilities[had ?? -1]];
  if (!item || given === undefined || had === undefined) return;
  // What is spent is counted by name, so one name cannot stand for two things.
  if (same && !sameJson({ ...same, uses: 0 }, { ...item, uses: 0 })) refuse('thing-clashes', { name: item.name });
  const kept = item.uses === undefined ? 0 : countAfterGiving(from, key, item.uses, count);
  const isGone = kept === 0 && !from.used[key];
  from.sheet = {
    ...from.sheet,
    abilities: from.sheet.abilities.toSpliced(given, 1, ...(isGone ? [] : [{ ...item, uses: kept }])),
  };
  if (!same) delete to.used[key];
  const abilities =
    same?.uses !== undefined && item.uses !== undefined
      ? to.sheet.abilities.toSpliced(had, 1, { ...same, uses: raised(same.uses, count) })
      : withOneMore(to.sheet.abilities, item.uses === undefined ? item : { ...item, uses: count });
  to.sheet = { ...to.sheet, abilities };
}

const uses = (fighter: Fighter): Use[] =>
  fighter.sheet.abilities.flatMap((each, ability): Use[] => {
    const { kind, name, damage, healing, condition, blast } = each;
    const takes = !(damage || healing || condition) ? 'nobody' : blast ? 'several' : 'one';
    const effects = { heals: Boolean(healing), mayHarm: Boolean(damage || condition) };
    return isAttack(each) ? [] : [{ kind, name, ability, takes, ...effects, left: leftOf(fighter, each) }];
  });

export const downtime: Downtime<SpaceD20> = {
  gear,
  handOver: (from, to, thing) =>
    thing.kind === 'weapon' ? giveWeapon(from, to, thing.name ?? '') : giveItem(from, to, thing),
  uses,

  /** There is time to walk up to anyone, so it is played without the map, and paid from a turn that is thrown away. */
  use(context, user, { ability, takes }, victims, narration) {
    const ids = victims.map(({ id }) => id);
    const aim = takes === 'several' ? { targets: ids } : { target: ids[0] };
    const unmapped = { ...context, fight: { ...context.fight, map: undefined } };
    useAbility(unmapped, user, { fighter: user.id, ...beginTurn(user) }, { type: 'use', ability, ...aim, narration });
  },
};
