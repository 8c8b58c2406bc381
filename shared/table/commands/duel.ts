// A community's tables: their seats, and what makes a duel fit for a ranking.
import { limits } from '../../base/limits.ts';
import { refuse } from '../../base/refusal.ts';
import { inOrder, who } from '../../encounter/fighters.ts';
import { finishFight } from '../../encounter/flow.ts';
import type { Fighter } from '../../encounter/model.ts';
import { isUnderWay } from '../../encounter/turns.ts';
import type { Handlers, TableContext } from '../context.ts';
import { lockOn, maySetSituation } from '../locks.ts';
import { type Duel, type SeatId, seatIdAt, type TableState, type Viewer } from '../state.ts';
import { fightHandlers } from './fight.ts';
import { seatName } from './naming.ts';
import { assignTo, peopleHandlers } from './people.ts';
import type { Command } from './schemas.ts';

type Result = NonNullable<Duel['result']>;

const day = 86_400_000;
/** A contested result waits longer for a referee, but not for ever. */
export const resultWaits = { unchallenged: day, contested: 7 * day };
/** Nor does a pause wait for ever for the referee who made it. */
const longestPause = 7 * day;

/** A referee may change how long a decision takes, but the duel must still run by itself. */
function unlocks({ fight }: TableState, command: Command): boolean {
  if (command.type === 'undo') return command.action === fight.began;
  if (command.type !== 'configure') return false;
  const { timer, timerRuns, practice, sheetsLocked } = command.settings ?? {};
  return timer === 0 || timerRuns === 'online' || practice === true || sheetsLocked === false;
}

/** Refuses what a community's table does not allow. */
export function checkLocks(state: TableState, viewer: Viewer, command: Command): void {
  const lock = lockOn(state, command.type);
  if (lock) refuse(lock);
  if (state.duel && unlocks(state, command)) refuse('duel-locked');
  const claimed = command.type === 'answer' && 'situation' in command.move && command.move.situation;
  if (claimed && !maySetSituation(state, viewer)) refuse('duel-bonus');
}

export const seatOfMember = ({ seats }: TableState, member: string): SeatId | undefined =>
  Object.keys(seats).find((seat) => seats[seat]?.member === member);

function openResult({ state }: TableContext, number: number): Result {
  const result = state.duel?.result;
  return result?.number === number ? result : refuse('stale');
}

export function makeFinal({ tell }: TableContext, result: Result): void {
  result.final = true;
  delete result.deadline;
  tell({ type: 'resultFinal' });
}

const newResult = ({ nextNumber, now }: TableContext): Result => ({
  number: nextNumber(),
  confirmed: [],
  deadline: now + resultWaits.unchallenged,
});

export const communityHandlers: Handlers<'admit' | 'dismiss' | 'confirmResult' | 'contestResult'> = {
  admit(table, { member, role, sides, ...command }) {
    const { state, fight, tell } = table;
    const id = seatOfMember(state, member) ?? seatIdAt(table.seq);
    const known = state.seats[id];
    if (!known && Object.keys(state.seats).length >= limits.seats) refuse('too-many-seats', { limit: limits.seats });
    const name = known?.name ?? seatName(table, command.name);
    state.seats[id] = { name, role, member };
    if (!known) tell({ type: 'joined', person: name });
    if (role !== (known?.role ?? 'player')) tell({ type: 'roleChanged', person: name, facts: { role } });
    for (const fighter of inOrder(fight)) if (sides.includes(fighter.side)) assignTo(table, fighter, id);
    table.step = 'outside';
  },

  dismiss(table, { member }) {
    peopleHandlers.removeSeat(table, { seat: seatOfMember(table.state, member) ?? refuse('unknown-seat') });
  },

  confirmResult(table, command) {
    const { state, viewer, person, tell } = table;
    const result = openResult(table, command.result);
    if (result.confirmed.includes(person.seat)) refuse('stale');
    result.confirmed.push(person.seat);
    tell({ type: 'resultConfirmed', person: person.name });
    const byAll = Object.values(state.owners).every((seat) => result.confirmed.includes(seat));
    if (byAll || viewer.role === 'gm') makeFinal(table, result);
  },

  contestResult(table, command) {
    const { state, person, now, tell } = table;
    const result = openResult(table, command.result);
    if (!Object.values(state.owners).includes(person.seat)) refuse('not-your-fighter');
    if (result.contested || result.confirmed.includes(person.seat)) refuse('stale');
    Object.assign(result, { contested: true, deadline: now + resultWaits.contested });
    tell({ type: 'resultContested', person: person.name, text: command.reason || undefined });
  },
};

export const duelHandlers: Handlers<'startDuel' | 'callOff' | 'correctResult'> = {
  startDuel: (table) => fightHandlers.start(table, { initiative: 'roll' }),

  callOff(table) {
    const { state, fight, tell } = table;
    const duel = state.duel ?? refuse('stale');
    if (isUnderWay(fight)) finishFight(table, null);
    tell({ type: 'duelCalledOff' });
    duel.result = { number: table.nextNumber(), confirmed: [], final: true, calledOff: true };
  },

  /** The fight stays as it was fought. */
  correctResult({ state, fight, tell }, { side }) {
    const result = state.duel?.result;
    const winner = inOrder(fight).find((each) => each.side === side);
    if (!result?.final || !winner) refuse('stale');
    result.awarded = side;
    tell({ type: 'resultCorrected', who: who(winner) });
  },
};

/** Counts a missed deadline. Returns true if it has lost the duel. */
export function forfeits(table: TableContext, fighter: Fighter): boolean {
  const { duel } = table.state;
  if (!duel) return false;
  const missed = (duel.missed[fighter.id] = (duel.missed[fighter.id] ?? 0) + 1);
  if (missed < limits.missedDeadlines) return false;
  table.tell({ type: 'forfeited', who: who(fighter) });
  finishFight(table, inOrder(table.fight).find(({ side }) => side !== fighter.side)?.side ?? null);
  duel.result = { ...newResult(table), forfeit: true };
  return true;
}

/** Brings a duel's own state in line with whatever a command has done to its fight. */
export function keepDuel(table: TableContext, { type }: Command): void {
  const { state, viewer } = table;
  const { duel, owners } = state;
  if (!duel) return;
  if (!state.paused || duel.result?.final) delete duel.pause;
  else duel.pause ??= { number: table.nextNumber(), deadline: table.now + longestPause };
  if (duel.result?.final) return;
  if (type === 'answer' && viewer.role === 'player') {
    duel.moved = true;
    for (const [fighter, seat] of Object.entries(owners)) if (seat === viewer.seat) delete duel.missed[fighter];
  }
  if (state.fight.phase === 'over') duel.result ??= newResult(table);
  else if (duel.result) state.duel = { missed: {}, moved: duel.moved, pause: duel.pause };
}
