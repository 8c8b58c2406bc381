import type { RefusalCode } from '../../base/keys.ts';
import { addCondition, conditionOf } from '../../encounter/conditions.ts';
import { enemiesOf, fighterOf } from '../../encounter/fighters.ts';
import type { FighterView } from '../../encounter/model.ts';
import { attack } from './attack.ts';
import type { Moves } from './moves.ts';
import { isSurprised } from './surprise.ts';
import type { Context, Fight, Fighter } from './types.ts';

export interface Threat {
  enemy: FighterView;
  barred: RefusalCode | false;
}

/** The enemies that a mover may turn their back on, in turn order. A hidden one strikes only by the GM's grant. */
export const threatsTo = (fight: Fight, mover: FighterView): Threat[] =>
  enemiesOf(fight, mover)
    .filter(({ hidden }) => !hidden)
    .map((enemy) => ({
      enemy,
      barred: isSurprised(enemy)
        ? 'still-surprised'
        : Boolean(conditionOf(enemy, 'opportunity-used')) && 'opportunity-used',
    }));

export function takeOpportunity(context: Context, attacker: Fighter, move: Moves['attack']): void {
  addCondition(context, attacker, { kind: 'opportunity-used', until: 'round-end' });
  attack(context, attacker, fighterOf(context.fight, move.target), move, true);
}
