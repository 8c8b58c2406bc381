import { addCondition, conditionOf } from '../../encounter/conditions.ts';
import type { Outcome } from '../../encounter/events.ts';
import { dropPrompts } from '../../encounter/prompts.ts';
import { attacksAfterCriticalDefence, criticalBonus, criticalMargin } from './constants.ts';
import type { Context, Fighter } from './types.ts';

export function criticalOf(attack: number, defence: number): Outcome['critical'] {
  if (Math.abs(attack - defence) < criticalMargin) return undefined;
  return attack > defence ? 'attacker' : 'defender';
}

export const isBarred = (fighter: Fighter): boolean => Boolean(conditionOf(fighter, 'barred')?.countdown?.running);

/** A barred turn uses up the second attack. */
export const attacksThisTurn = (fighter: Fighter): number =>
  conditionOf(fighter, 'two-attacks') && !isBarred(fighter) ? attacksAfterCriticalDefence : 1;

function bar(context: Context, loser: Fighter): void {
  const { turn } = context.fight;
  addCondition(context, loser, { kind: 'barred', countdown: { fighter: loser.id, turns: 1 } });
  if (turn?.fighter !== loser.id) return;
  // A bar earned in one's own turn also ends that turn.
  turn.left.attacks = 0;
  dropPrompts(context, ({ kind }) => kind === 'turn');
}

export function applyCritical(
  context: Context,
  attacker: Fighter,
  defender: Fighter,
  won: 'attacker' | 'defender',
): void {
  const [winner, loser] = won === 'attacker' ? [attacker, defender] : [defender, attacker];
  addCondition(context, winner, {
    kind: 'edge',
    modifiers: [{ on: 'attack', value: criticalBonus }],
    until: 'next-roll',
  });
  bar(context, loser);
  if (won === 'defender')
    addCondition(context, winner, { kind: 'two-attacks', countdown: { fighter: winner.id, turns: 1 } });
}
