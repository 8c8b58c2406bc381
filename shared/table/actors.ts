import { refuse } from '../base/refusal.ts';
import { type Command, gmCommands } from './commands/schemas.ts';
import type { SeatId, TableState, Viewer } from './state.ts';

/** Who gives a command: a seat, the turn clock, the computer player, a newcomer who holds the invitation, or the table's community. */
export type Actor = { kind: 'seat'; seat: SeatId } | { kind: 'clock' | 'computer' | 'newcomer' | 'community' };

/** Every other command takes a seat. */
const seatless: Partial<Record<Command['type'], Actor['kind']>> = {
  timeout: 'clock',
  wakeClock: 'clock',
  computerMove: 'computer',
  computerStart: 'computer',
  join: 'newcomer',
  admit: 'community',
  dismiss: 'community',
  startDuel: 'community',
  callOff: 'community',
  correctResult: 'community',
};

export const seatOfActor = (actor: Actor): SeatId | null => (actor.kind === 'seat' ? actor.seat : null);

/** Refuses a command that is not this actor's to give. One without a seat sees no more than a spectator. */
export function authorise(state: TableState, actor: Actor, { type }: Command): Viewer {
  if (actor.kind !== (seatless[type] ?? 'seat')) refuse('unknown-command');
  if (actor.kind !== 'seat') return { role: 'spectator' };
  const { role } = state.seats[actor.seat] ?? refuse('seat-removed');
  const isRematch = type === 'nextFight' && state.settings.practice;
  if (type in gmCommands && role !== 'gm' && !isRematch) refuse('gm-only');
  return { role, seat: actor.seat };
}
