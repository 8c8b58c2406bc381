import { sameJson } from '../base/json.ts';
import { rollExpression } from '../dice/evaluate.ts';
import type { Die, RollResult } from '../dice/model.ts';
import { parseExpression } from '../dice/notation.ts';
import type { Outcome } from '../encounter/events.ts';
import type { Roll } from '../encounter/model.ts';
import { sum } from '../encounter/rolls.ts';
import type { TableEvent } from '../table/events.ts';

/** Dice as an event shows them. */
export type Throw = Pick<Roll, 'dice' | 'secret'>;

const outcomeRolls = (outcome?: Outcome): Roll[] =>
  [outcome?.damageRoll, outcome?.save?.roll].filter((roll) => roll !== undefined);

export function rollsOf(event: TableEvent): Roll[] {
  if (event.type === 'acted') return event.rolls ?? [];
  const own = 'roll' in event && event.roll ? [event.roll] : [];
  return event.type === 'defended' || event.type === 'judged' ? [...own, ...outcomeRolls(event.outcome)] : own;
}

/** In drawing order. A reveal shows dice that were thrown in secret, long before. */
export function throwsOf(event: TableEvent): Throw[] {
  if (event.type === 'revealed') return throwsOf(event.event).map(({ dice }) => ({ dice, secret: true }));
  const throws =
    event.type === 'rolled' ? event.results.map(({ dice }) => ({ dice, secret: event.secret })) : rollsOf(event);
  return throws.filter(({ dice }) => dice.length > 0);
}

/** Whether a proof can vouch for every die that the event shows. */
export function isProvable(event: TableEvent): boolean {
  const throws = throwsOf(event);
  return throws.length > 0 && throws.every(({ secret }) => !secret);
}

/** What the expression comes to with these faces. Null if it asks for other dice. */
function workOut(text: string, dice: Die[]): RollResult[] | null {
  const parsed = parseExpression(text);
  if (!parsed.ok) return null;
  let drawn = 0;
  const results = rollExpression(parsed.expression, () => dice[drawn++]?.[1] ?? 1);
  const asked = results.flatMap((result) => result.dice);
  return sameJson(asked, dice) ? results : null;
}

function rollAddsUp({ dice, modifiers, expression, total }: Roll): boolean {
  if (!modifiers) return true;
  const thrown =
    expression === undefined ? dice.reduce((all, [, face]) => all + face, 0) : workOut(expression, dice)?.[0]?.total;
  return thrown === total - sum(modifiers);
}

/** Whether each total follows from its faces, wherever the viewer can see what was added to them. */
export function addsUp(event: TableEvent): boolean {
  if (event.type !== 'rolled') return rollsOf(event).every(rollAddsUp);
  const dice = event.results.flatMap((result) => result.dice);
  return sameJson(workOut(event.expression, dice), event.results);
}
