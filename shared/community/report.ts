// A table as its community is told of it.
import { limits } from '../base/limits.ts';
import { inOrder, isKnown } from '../encounter/fighters.ts';
import { callsIn } from '../notices/calls.ts';
import { rulesetOf } from '../rulesets/registry.ts';
import type { SeatId, TableState } from '../table/state.ts';
import { type TableView, viewOf } from '../table/views.ts';
import type { Ending, Report } from './records.ts';
import { sideNames } from './tables.ts';

function endingOf({ duel, fight }: TableView): Ending | undefined {
  if (!duel?.result) return undefined;
  const winner = fight.winner === sideNames[0] ? 0 : fight.winner === sideNames[1] ? 1 : null;
  const { out } = inOrder(fight).find(({ side }) => side !== fight.winner) ?? {};
  const how = duel.result.forfeit
    ? 'forfeit'
    : out === 'surrendered'
      ? 'surrender'
      : out === 'fled'
        ? 'flight'
        : 'fight';
  return { winner, how, rounds: fight.round, began: fight.began ?? 0 };
}

function healthIn({ duel, ruleset, fight }: TableView): number[] {
  return (duel ? sideNames : []).map((side) => {
    const fighter = inOrder(fight).find((each) => each.side === side);
    if (!isKnown(fighter)) return 0;
    return Math.max(0, Math.round(100 - (100 * fighter.damage) / rulesetOf(ruleset).capacity(fighter.sheet)));
  });
}

function callsOf(state: TableState, view: TableView): Report['calls'] {
  const membersAt = (seats: SeatId[]): string[] => [
    ...new Set(seats.flatMap((seat) => state.seats[seat]?.member ?? [])),
  ];
  const result = view.duel?.result;
  if (result?.final) return [];
  if (result) {
    const { confirmed, contested, deadline } = result;
    const members = membersAt(Object.values(view.owners).filter((seat) => !confirmed.includes(seat)));
    return [contested ? { kind: 'contested', deadline } : { kind: 'result', members, deadline }];
  }
  return callsIn(view)
    .slice(0, limits.listLength)
    .map(({ kind, seats, fighter = '', deadline }) => ({
      kind,
      members: view.duel && kind === 'verdict' ? undefined : membersAt(seats),
      fighter: view.fight.fighters[fighter]?.name,
      deadline,
    }));
}

/** It is made from the public view, so the page can show no more than a spectator sees. */
export function reportOf(state: TableState): Omit<Report, 'seq'> {
  const view = viewOf(state, 'public');
  const { paused, duel, fight } = view;
  return {
    phase: fight.phase,
    round: fight.round,
    paused,
    health: healthIn(view),
    calls: callsOf(state, view),
    moved: duel?.moved,
    ending: endingOf(view),
    final: duel?.result?.final,
  };
}
