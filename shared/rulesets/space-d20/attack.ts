import { refuse } from '../../base/refusal.ts';
import { announceAttack } from '../../encounter/attacks.ts';
import { labelOf } from '../../encounter/conditions.ts';
import type { Attacked } from '../../encounter/events.ts';
import { reveal } from '../../encounter/fighters.ts';
import type { Modifier, Situation } from '../../encounter/model.ts';
import { type Impact, impactOf, isCovered } from '../../encounter/places.ts';
import { ask } from '../../encounter/prompts.ts';
import { claimed, roll, unlessZero } from '../../encounter/rolls.ts';
import { withAttributes } from './attribute-terms.ts';
import type { Moves } from './moves.ts';
import type { Shot } from './schemas.ts';
import { type Weapon, weaponsOf } from './sheet.ts';
import type { Context, Fighter } from './types.ts';

export const weaponOf = (fighter: Fighter, index: number): Weapon =>
  weaponsOf(fighter.sheet)[index] ?? refuse('not-an-option');

export const dexterity = ({ sheet }: Fighter): Modifier => ({ kind: 'dexterity', value: sheet.attributes.DES });

export const hitModifiers = (attacker: Fighter, { proficiency }: Weapon): Modifier[] => [
  ...unlessZero('proficiency', proficiency),
  dexterity(attacker),
];

export const situationOf = ({ situation }: { situation?: Situation }): Modifier | undefined =>
  claimed('circumstance', situation);

/** Tells of an attack that has been rolled, and asks each of its victims to defend. */
export function strike(
  context: Context,
  attacker: Fighter,
  impact: Impact<Fighter>,
  told: Pick<Attacked, 'weapon' | 'text' | 'roll'>,
  { damage, ...rest }: Omit<Shot, 'total' | 'cover'>,
): void {
  const manner = rest.opportunity && 'opportunity';
  const head = announceAttack(context, attacker, impact, { ...told, manner });
  const shot = { total: told.roll.total, damage: damage && withAttributes(damage, attacker.sheet.attributes), ...rest };
  const defences = impact.victims.map((victim) => {
    const cover = isCovered(context.fight, impact.from, victim) || undefined;
    return { kind: 'defence', fighter: victim.id, ...head, shot: { ...shot, cover } } as const;
  });
  ask(context, ...defences);
}

/** An opportunity attack has one target, whatever the weapon. */
export function attack(
  context: Context,
  attacker: Fighter,
  move: Omit<Moves['attack'], 'type'>,
  opportunity?: true,
): void {
  const weapon = weaponOf(attacker, move.weapon);
  const impact = impactOf<Fighter>(context.fight, attacker, move, opportunity ? undefined : weapon.blast);
  reveal(context, attacker, ...impact.victims);
  const rolled = roll(context, attacker, {
    kind: 'hit',
    on: 'attack',
    modifiers: hitModifiers(attacker, weapon),
    situation: situationOf(move),
  });
  const told = { weapon: labelOf(weapon), text: move.narration || undefined, roll: rolled };
  strike(context, attacker, impact, told, { damage: weapon.damage, opportunity });
}
