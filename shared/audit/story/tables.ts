// An archive also holds the table itself: a GM's after every entry, anyone else's at the end.
import { harm } from '../../encounter/health.ts';
import type { Fight, Fighter, FightView } from '../../encounter/model.ts';
import { sum } from '../../encounter/rolls.ts';
import type { Ruleset } from '../../encounter/ruleset.ts';
import type { TableEvent } from '../../table/events.ts';
import { demand, type Story } from './model.ts';

export function checkTable({ phase, began, round, winner, figures }: Story, fight: FightView): void {
  const told = fight.phase === 'initiative' ? 'fighting' : fight.phase;
  demand(told === phase && fight.began === began && fight.round === round, 'other-table');
  // Either may leave out a side that was all hidden at the time.
  demand(winner === null || fight.winner === null || fight.winner === winner, 'wrong-winner');
  for (const { id, out, veiled = false } of Object.values(fight.fighters)) {
    const { place, veiled: seemsVeiled = veiled } = figures[id] ?? {};
    if (place === 'unseen') continue;
    demand(seemsVeiled === veiled, 'missing-numbers');
    demand(!place || place === (out === null ? 'standing' : out === 'down' ? 'down' : 'left'), 'other-table');
  }
}

/** The damage that these events leave, unless one of them sets it outright. */
function damageAfter(rules: Ruleset, was: Fighter, events: TableEvent[]): number | undefined {
  const fighter = { ...was };
  for (const event of events) {
    if (event.type === 'fightCleared') return undefined;
    if (!('who' in event) || event.who.id !== fighter.id) continue;
    if (event.type === 'overruled' || event.type === 'sheetEdited') return undefined;
    if (event.type === 'defended' || event.type === 'judged') harm(rules, fighter, event.outcome?.damage ?? 0);
    if (event.type === 'healthChanged') {
      demand(harm(rules, fighter, sum(event.parts ?? [])) === event.change, 'other-table');
    }
  }
  return fighter.damage;
}

/** What an entry did to the fighters must be what its events tell the GMs. */
export function checkChanges(rules: Ruleset, before: Fight, events: TableEvent[], after: Fight): void {
  for (const fighter of Object.values(after.fighters)) {
    const was = before.fighters[fighter.id];
    const due = was && damageAfter(rules, was, events);
    // An edited sheet can leave more damage than there are hit points, which the next harm trims in silence.
    const most = rules.track === 'hit-points' ? rules.capacity(fighter.sheet) : Infinity;
    demand(due === undefined || Math.min(most, due) === Math.min(most, fighter.damage), 'other-table');
  }
  const ending = events.find((event) => event.type === 'fightEnded');
  if (!ending) return;
  const isOfSide = ({ id, side }: { id: string; side: string }): boolean => after.fighters[id]?.side === side;
  demand(ending.winner === after.winner && ending.winners.every(isOfSide), 'wrong-winner');
}
