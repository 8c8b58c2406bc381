import { oncePer } from '../../base/json.ts';
import type { RefusalCode } from '../../base/keys.ts';
import { refuse } from '../../base/refusal.ts';
import { announceAttack } from '../../encounter/attacks.ts';
import { labelOf } from '../../encounter/conditions.ts';
import { fighterOf, isKnown, itemsLeft, reveal, spendItem } from '../../encounter/fighters.ts';
import type { FighterId, FighterView, Modifier } from '../../encounter/model.ts';
import { aimed, aimedWithin } from '../../encounter/options.ts';
import { type Battlefield, type Impact, impactOf, isCovered, mapOf } from '../../encounter/places.ts';
import { ask } from '../../encounter/prompts.ts';
import { cancelIf, claimed, roll } from '../../encounter/rolls.ts';
import type { Option, Reach } from '../../encounter/ruleset.ts';
import { isNear, sameSquare, type Square } from '../../map/squares.ts';
import { blastRadius } from './constants.ts';
import { attribute, implantBonuses, implantsOf, inMundus } from './modifiers.ts';
import type { Moves } from './moves.ts';
import type { Blow, Weapon } from './schemas.ts';
import { type Carried, carriedWeapons, type Sheet } from './sheet.ts';
import type { Context, Fight, Fighter, Prompt, SonsOfFreedom } from './types.ts';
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
  Boolean(effectsOf(weapon).stoppable) &&
  isKnown(target) &&
  implantsOf(fight, target).some(({ bulletproof }) => bulletproof);

export const blastOf = ({ houseRules }: Fight, { kind }: Weapon): number | undefined =>
  houseRules.blasts === 'area' && (kind === 'grenade' || kind === 'missile') ? blastRadius : undefined;

/** On a map, near or far is what the squares say. */
const rangeBetween = (from: Square | undefined, to: Square | undefined): Attack['range'] | undefined =>
  from && to && (isNear(from, to) || sameSquare(from, to) ? 'near' : 'far');

/** An attack that the GM has `granted` has one target, and needs neither range nor sight. */
export function attackOptions(
  fight: Fight,
  attacker: Fighter,
  targets: FighterId[],
  { barred, granted }: { barred?: RefusalCode | false; granted?: boolean },
): Option<Attack>[] {
  const options: Option<Attack>[] = [];
  const onMap = Boolean(mapOf(fight));
  for (const weapon of arsenal(fight, attacker)) {
    const { key, count } = weapon;
    const { nearOnly, throwable } = effectsOf(weapon);
    const noneLeft = count !== undefined && itemsLeft(attacker, { key, count }) === 0;
    for (const thrown of throwable ? [false, true] : [false]) {
      const isMelee = nearOnly && !thrown;
      const reach: Reach = { range: isMelee ? 'melee' : undefined, blast: blastOf(fight, weapon) };
      for (const range of onMap ? (['near'] as const) : (['near', 'far'] as const)) {
        const reason = barred || (noneLeft ? 'none-left' : range === 'far' && isMelee && 'near-only');
        const any = aimed<Attack>(targets, (target) => ({ type: 'attack', target, with: key, range, thrown }), reason);
        const option = granted ? any : aimedWithin(fight, attacker, reach, any);
        if (onMap) {
          option.move.range = rangeBetween(attacker.at, fight.fighters[option.move.target ?? '']?.at) ?? range;
          option.open = ['range', ...(option.open ?? [])];
        }
        options.push(option);
      }
    }
  }
  return options;
}

export function attackModifiers(fight: Fight, attacker: Fighter, move: Attack): Modifier[] {
  const weapon = weaponOf(fight, attacker, move.with);
  const { attack, armPowered } = effectsOf(weapon);
  const stopped = isStopped(fight, weapon, fight.fighters[move.target ?? '']);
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

export const situationOf = ({ situation }: Attack): Modifier | undefined => claimed('situation', situation);

/** Where an attack would land. Only one made in the attacker's own turn can be a blast. */
export const impactOn = <F extends FighterView>(
  fight: Fight & Battlefield<F>,
  attacker: Fighter,
  move: Attack,
  inTurn: boolean,
): Impact<F> =>
  impactOf<F>(fight, attacker, move, inTurn ? blastOf(fight, weaponOf(fight, attacker, move.with)) : undefined);

const rangeOf = (attacker: Fighter, move: Attack, { at }: Impact<FighterView>): Attack['range'] =>
  rangeBetween(attacker.at, at) ?? move.range;

/** The attack as one of its victims meets it, but for its total. */
export function blowOn(
  fight: Fight,
  attacker: Fighter,
  move: Attack,
  impact: Impact<FighterView>,
  victim: FighterView,
): Blow {
  const weapon = weaponOf(fight, attacker, move.with);
  return {
    total: 0,
    weapon: {
      kind: weapon.kind,
      name: weapon.name,
      effects: weapon.kind === 'custom' ? { ...effectsOf(weapon) } : undefined,
    },
    near: rangeOf(attacker, move, impact) === 'near',
    cover: isCovered(fight, impact.from, victim) || undefined,
    blast: impact.blast ? true : undefined,
  };
}

export function attack(context: Context, attacker: Fighter, move: Attack, inTurn: boolean): void {
  const { fight } = context;
  const weapon = weaponOf(fight, attacker, move.with);
  const impact = impactOn<Fighter>(fight, attacker, move, inTurn);
  reveal(context, attacker, ...impact.victims);
  if (weapon.count !== undefined && (move.thrown || !effectsOf(weapon).throwable)) spendItem(attacker, weapon.key);

  const rolled = roll(context, attacker, {
    kind: 'attack',
    on: 'attack',
    modifiers: attackModifiers(fight, attacker, move),
    situation: situationOf(move),
  });
  const head = announceAttack(context, attacker, impact, {
    weapon: labelOf(weapon),
    manner: move.thrown ? 'thrown' : effectsOf(weapon).nearOnly ? undefined : rangeOf(attacker, move, impact),
    aim: move.aim || undefined,
    text: move.narration || undefined,
    roll: rolled,
  });
  const defences = impact.victims.map((victim) => {
    const blow = { ...blowOn(fight, attacker, move, impact, victim), total: rolled.total };
    return { kind: 'defence', fighter: victim.id, ...head, blow } as const;
  });
  ask(context, ...defences);
}

/** A new target may stop a weapon that the old one did not, or the other way round, and stands somewhere else. */
export function retarget(
  fight: Fight,
  prompt: Prompt & { kind: 'defence' },
  to: Fighter,
): { total: number; change?: Modifier } {
  const { blow } = prompt;
  const [from, { at }] = [fighterOf(fight, prompt.fighter), fighterOf(fight, prompt.other)];
  const swing = Number(isStopped(fight, blow.weapon, from)) - Number(isStopped(fight, blow.weapon, to));
  const value = swing * effectsOf(blow.weapon).attack;
  blow.total += value;
  blow.cover = isCovered(fight, at, to) || undefined;
  if (mapOf(fight)) blow.near = rangeBetween(at, to.at) === 'near';
  return { total: blow.total, change: value ? { kind: 'bulletproof', value } : undefined };
}
