import type { RefusalCode } from '../../base/keys.ts';
import { addCondition, conditionOf } from '../../encounter/conditions.ts';
import { enemiesOf, who } from '../../encounter/fighters.ts';
import type { FighterView } from '../../encounter/model.ts';
import { ask } from '../../encounter/prompts.ts';
import { attack } from './attack.ts';
import type { Moves } from './moves.ts';
import { isSurprised } from './surprise.ts';
import type { Context, Fight, Fighter } from './types.ts';

export interface Threat {
  enemy: FighterView;
  barred: RefusalCode | false;
}

export const whyNoOpportunity = (enemy: FighterView): RefusalCode | false =>
  isSurprised(enemy) ? 'still-surprised' : Boolean(conditionOf(enemy, 'opportunity-used')) && 'opportunity-used';

/** The enemies that a mover may turn their back on, in turn order. A hidden one strikes only by the GM's grant. */
export const threatsTo = (fight: Fight, mover: FighterView): Threat[] =>
  enemiesOf(fight, mover)
    .filter(({ hidden }) => !hidden)
    .map((enemy) => ({ enemy, barred: whyNoOpportunity(enemy) }));

export function provoke(context: Context, mover: Fighter, enemy: Fighter, text?: string): void {
  context.emit({ type: 'acted', deed: 'turnedBack', who: who(mover), target: who(enemy), text });
  ask(context, { kind: 'opportunity', fighter: enemy.id, other: mover.id, provoked: true });
}

export function takeOpportunity(context: Context, attacker: Fighter, move: Moves['attack']): void {
  addCondition(context, attacker, { kind: 'opportunity-used', until: 'round-end' });
  attack(context, attacker, move, true);
}
