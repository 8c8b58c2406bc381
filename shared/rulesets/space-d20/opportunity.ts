import { addCondition, conditionOf } from '../../encounter/conditions.ts';
import { enemiesOf, fighterOf, type Roster, standing } from '../../encounter/fighters.ts';
import type { FighterId, FighterView } from '../../encounter/model.ts';
import { ask } from '../../encounter/prompts.ts';
import { attack } from './attack.ts';
import type { Moves } from './moves.ts';
import type { Context, Fight, Fighter } from './types.ts';

export interface Threat {
  enemy: FighterView;
  barred: string | false;
}

const isSurprised = (fighter: FighterView): boolean => Boolean(conditionOf(fighter, 'surprised'));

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

export const ambushersOf = <F extends FighterView>(fight: Roster<F>, victim: FighterView): F[] =>
  enemiesOf(fight, victim).filter((enemy) => !isSurprised(enemy));

export const ambushed = (fight: Fight): FighterId[] =>
  standing(fight).flatMap((each) => (isSurprised(each) && ambushersOf(fight, each).length > 0 ? each.id : []));

/** Before round 1, the GM picks or waives one opportunity attack on each surprised fighter. */
export function askForAmbushes(context: Context): void {
  ask(context, ...ambushed(context.fight).map((id) => ({ kind: 'ambush', fighter: id, gm: true }) as const));
}
