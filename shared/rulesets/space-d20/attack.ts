import { refuse } from '../../base/refusal.ts';
import { labelOf } from '../../encounter/conditions.ts';
import { reveal, who } from '../../encounter/fighters.ts';
import type { Modifier } from '../../encounter/model.ts';
import { ask } from '../../encounter/prompts.ts';
import { roll, unlessZero } from '../../encounter/rolls.ts';
import { withAttributes } from './attribute-terms.ts';
import type { Moves } from './moves.ts';
import { type Weapon, weaponsOf } from './sheet.ts';
import type { Context, Fighter } from './types.ts';

export const weaponOf = (fighter: Fighter, index: number): Weapon =>
  weaponsOf(fighter.sheet)[index] ?? refuse('not-an-option');

export const dexterity = ({ sheet }: Fighter): Modifier => ({ kind: 'dexterity', value: sheet.attributes.DES });

export const hitModifiers = (attacker: Fighter, { proficiency }: Weapon): Modifier[] => [
  ...unlessZero('proficiency', proficiency),
  dexterity(attacker),
];

export function attack(
  context: Context,
  attacker: Fighter,
  target: Fighter,
  move: Moves['attack' | 'ambush'],
  opportunity: boolean,
): void {
  const weapon = weaponOf(attacker, move.weapon);
  reveal(context, attacker, target);
  const rolled = roll(context, attacker, { kind: 'hit', on: 'attack', modifiers: hitModifiers(attacker, weapon) });
  const exchange = context.nextNumber();
  context.emit({
    type: 'attacked',
    exchange,
    who: who(attacker),
    target: who(target),
    weapon: labelOf(weapon),
    manner: opportunity ? 'opportunity' : undefined,
    text: move.narration || undefined,
    roll: rolled,
  });
  const shot = {
    total: rolled.total,
    damage: withAttributes(weapon.damage, attacker.sheet.attributes),
    ...(opportunity && { opportunity }),
  };
  ask(context, { kind: 'defence', fighter: target.id, other: attacker.id, exchange, shot });
}
