import { oncePer } from '../../base/json.ts';
import type { RefusalCode } from '../../base/keys.ts';
import { refuse } from '../../base/refusal.ts';
import { labelOf } from '../../encounter/conditions.ts';
import { fighterOf, isKnown, itemsLeft, reveal, spendItem, who } from '../../encounter/fighters.ts';
import type { FighterId, FighterView, Modifier } from '../../encounter/model.ts';
import { aimed } from '../../encounter/options.ts';
import { ask } from '../../encounter/prompts.ts';
import { cancelIf, roll } from '../../encounter/rolls.ts';
import type { Option } from '../../encounter/ruleset.ts';
import { attribute, implantBonuses, implantsOf, inMundus } from './modifiers.ts';
import type { Moves } from './moves.ts';
import type { Blow, Weapon } from './schemas.ts';
import { type Carried, carriedWeapons, type Sheet } from './sheet.ts';
import type { Context, Fight, Fighter, SonsOfFreedom } from './types.ts';
import { effectsOf } from './weapons.ts';

type Attack = Moves['attack'];

const limbs: Carried[] = [
  { key: 'fist', kind: 'fist' },
  { key: 'kick', kind: 'kick' },
];

const weaponsAndLimbs = oncePer((sheet: Sheet) => [...carriedWeapons(sheet), ...limbs]);

export const arsenal = (fight: Fight, fighter: Fighter): Carried[] =>
  inMundus(fight) ? limbs : weaponsAndLimbs(fighter.sheet);

export const weaponOf = (fight: Fight, fighter: Fighter, key: string): Carried =>
  arsenal(fight, fighter).find((weapon) => weapon.key === key) ?? refuse('not-an-option');

export const isStopped = (fight: Fight, weapon: Weapon, target: FighterView<SonsOfFreedom> | undefined): boolean =>
  Boolean(effectsOf(weapon).stoppable) && isKnown(target) && implantsOf(fight, target).includes('bulletproof');

export function attackOptions(
  fight: Fight,
  attacker: Fighter,
  targets: FighterId[],
  barred: RefusalCode | false,
): Option<Attack>[] {
  const options: Option<Attack>[] = [];
  for (const weapon of arsenal(fight, attacker)) {
    const { key, count } = weapon;
    const { nearOnly, throwable } = effectsOf(weapon);
    const noneLeft = count !== undefined && itemsLeft(attacker, { key, count }) === 0;
    for (const thrown of throwable ? [false, true] : [false]) {
      for (const range of ['near', 'far'] as const) {
        const outOfReach = range === 'far' && nearOnly && !thrown;
        const reason = barred || (noneLeft ? 'none-left' : outOfReach && 'near-only');
        options.push(aimed(targets, (target) => ({ type: 'attack', target, with: key, range, thrown }), reason));
      }
    }
  }
  return options;
}

export function attackModifiers(fight: Fight, attacker: Fighter, move: Attack): Modifier[] {
  const weapon = weaponOf(fight, attacker, move.with);
  const { attack, armPowered } = effectsOf(weapon);
  const stopped = isStopped(fight, weapon, fight.fighters[move.target]);
  return [
    ...attribute(fight, attacker, 'FOR'),
    ...(attack ? [cancelIf({ value: attack, ...labelOf(weapon) }, stopped && 'bulletproof')] : []),
    ...implantBonuses(
      fight,
      attacker,
      [armPowered && 'armAttack', weapon.kind === 'kick' && 'kick', 'alertness'],
      move.without,
    ),
  ];
}

export const blowOf = (weapon: Weapon, { range }: Attack, total: number): Blow => ({
  total,
  weapon: {
    kind: weapon.kind,
    name: weapon.name,
    effects: weapon.kind === 'custom' ? { ...effectsOf(weapon) } : undefined,
  },
  near: range === 'near',
});

export function attack(context: Context, attacker: Fighter, move: Attack): void {
  const { fight } = context;
  const target = fighterOf(fight, move.target);
  const weapon = weaponOf(fight, attacker, move.with);
  reveal(context, attacker, target);
  if (weapon.count !== undefined && (move.thrown || !effectsOf(weapon).throwable)) spendItem(attacker, weapon.key);

  const rolled = roll(context, attacker, {
    kind: 'attack',
    on: 'attack',
    modifiers: attackModifiers(fight, attacker, move),
  });
  const exchange = context.nextNumber();
  context.emit({
    type: 'attacked',
    exchange,
    who: who(attacker),
    target: who(target),
    weapon: labelOf(weapon),
    manner: move.thrown ? 'thrown' : effectsOf(weapon).nearOnly ? undefined : move.range,
    aim: move.aim || undefined,
    text: move.narration || undefined,
    roll: rolled,
  });
  ask(context, {
    kind: 'defence',
    fighter: target.id,
    other: attacker.id,
    exchange,
    blow: blowOf(weapon, move, rolled.total),
  });
}

/** A new target may stop a weapon that the old one did not, or the other way round. */
export function retarget(fight: Fight, blow: Blow, from: Fighter, to: Fighter): { total: number; change?: Modifier } {
  const swing = Number(isStopped(fight, blow.weapon, from)) - Number(isStopped(fight, blow.weapon, to));
  const value = swing * effectsOf(blow.weapon).attack;
  blow.total += value;
  return { total: blow.total, change: value ? { kind: 'bulletproof', value } : undefined };
}
