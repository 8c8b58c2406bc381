import { addCondition, conditionOf } from '../../encounter/conditions.ts';
import { enemiesOf, fighterOf, type Roster, standing } from '../../encounter/fighters.ts';
import type { FighterId, FighterView } from '../../encounter/model.ts';
import { ask } from '../../encounter/prompts.ts';
import type { Context, Fight, Fighter } from './types.ts';

export const isSurprised = (fighter: FighterView): boolean => Boolean(conditionOf(fighter, 'surprised'));

/** The surprised lose their turn in round 1. */
export function surprise(context: Context, fighter: Fighter): void {
  addCondition(context, fighter, { kind: 'surprised', until: 'round-end' });
  fighter.actedIn = 1;
}

export function putSurprisedLast(fight: Fight): void {
  const lateness = (id: FighterId): number => Number(isSurprised(fighterOf(fight, id)));
  fight.order = fight.order.toSorted((a, b) => lateness(a) - lateness(b));
}

export const ambushersOf = <F extends FighterView>(fight: Roster<F>, victim: FighterView): F[] =>
  enemiesOf(fight, victim).filter((enemy) => !isSurprised(enemy));

export const ambushed = (fight: Fight): FighterId[] =>
  standing(fight).flatMap((each) => (isSurprised(each) && ambushersOf(fight, each).length > 0 ? each.id : []));

/** Before round 1, the GM picks or waives one opportunity attack on each surprised fighter. */
export function askForAmbushes(context: Context): void {
  ask(context, ...ambushed(context.fight).map((id) => ({ kind: 'ambush', fighter: id, gm: true }) as const));
}
