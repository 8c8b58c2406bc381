import { refuse } from '../../base/refusal.ts';
import { who } from '../../encounter/fighters.ts';
import type { Fighter } from '../../encounter/model.ts';
import { makeRoom } from '../../encounter/placing.ts';
import type { Handlers, TableContext } from '../context.ts';
import { ownFighter } from './lookup.ts';
import { fighterName } from './naming.ts';
import { placeReinforcements } from './recruits.ts';
import { leaveBench, takeOut } from './roster.ts';

/** They keep count of their turns, so that a trip to the bench is not worth a second one in a round. */
export function sendToBench(table: TableContext, fighter: Fighter): void {
  if (table.fight.turn?.fighter === fighter.id) fighter.actedIn = table.fight.round;
  takeOut(table, fighter, true);
  // If their player is removed meanwhile, they come back as an NPC, and not for anyone to take.
  if (table.state.owners[fighter.id]) delete fighter.claimable;
  // Fleeing and surrendering were a matter of the fight that is left behind.
  const out = fighter.out === 'down' ? fighter.out : null;
  table.fight.bench = [...(table.fight.bench ?? []), { ...fighter, initiative: null, out, at: undefined }];
}

export function callFromBench(table: TableContext, id: string): void {
  const { fight, state, viewer } = table;
  const isAllowed = (each: Fighter): boolean => viewer.role === 'gm' || state.owners[each.id] === viewer.seat;
  const fighter = fight.bench?.find((each) => each.id === id && isAllowed(each)) ?? refuse('stale');
  leaveBench(table, fighter);
  fighter.name = fighterName(table, fighter.name, fighter);
  fight.fighters[id] = fighter;
  fight.order.push(id);
  table.tell({ type: 'fighterAdded', who: who(fighter), bench: true });
  makeRoom(table, [fighter]);
  if (fight.phase === 'fighting' || fight.phase === 'over') placeReinforcements(table, [fighter], 'roll');
}

export const benchHandlers: Handlers<'bench'> = {
  bench(table, { fighter, benched }) {
    if (table.fight.phase !== 'setup' && table.viewer.role !== 'gm') refuse('gm-only');
    if (benched) sendToBench(table, ownFighter(table, fighter));
    else callFromBench(table, fighter);
  },
};
