import { refuse } from '../../base/refusal.ts';
import { who } from '../../encounter/fighters.ts';
import type { Fighter } from '../../encounter/model.ts';
import { makeRoom } from '../../encounter/placing.ts';
import type { Handlers, TableContext } from '../context.ts';
import { beforeActing } from './fight.ts';
import { ownFighter } from './lookup.ts';
import { fighterName } from './naming.ts';
import { placeReinforcements } from './recruits.ts';
import { leaveBench, takeOut } from './roster.ts';

export function sendToBench(table: TableContext, fighter: Fighter): void {
  takeOut(table, fighter, true);
  // Fleeing and surrendering were a matter of the fight that is left behind.
  const out = fighter.out === 'down' ? fighter.out : null;
  table.fight.bench = [...(table.fight.bench ?? []), { ...fighter, ...beforeActing, out, at: undefined }];
}

function callFromBench(table: TableContext, id: string): void {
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
