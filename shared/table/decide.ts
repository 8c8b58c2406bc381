import { createDraft, finishDraft } from 'immer';
import { settle } from '../encounter/flow.ts';
import { orRefusal, type Refusal, refuse } from '../encounter/refusal.ts';
import { gmCommands, type Payloads } from '../protocol/commands.ts';
import type { Command } from '../protocol/parse.ts';
import { clockFor } from './clock.ts';
import { handlers, leavesFightSettled } from './commands/index.ts';
import { playMove } from './commands/moves.ts';
import { createContext, type Inputs, type TableContext } from './context.ts';
import type { Written } from './events.ts';
import type { SeatId, TableState } from './state.ts';

export interface Decision {
  ok: true;
  state: TableState;
  events: Written[];
  /** The `seq` at which this entry's action began, when that is an earlier entry. */
  action?: number;
}

/** What the caller must read from the journal, and pass as `inputs.past`, before deciding this command. */
export function historyNeeded(state: TableState, command: Command): { stateAt?: number; entryAt?: number } {
  if (command.type === 'undo' && command.action === state.fight.action?.seq) return { stateAt: command.action - 1 };
  if (command.type === 'redo' && command.undo === state.redo) return { stateAt: command.undo - 1 };
  return command.type === 'reveal' ? { entryAt: command.seq } : {};
}

function handle<T extends keyof Payloads>(table: TableContext, type: T, command: Payloads[T]): void {
  if (type in gmCommands && table.actor.role !== 'gm') refuse('gm-only');
  handlers[type](table, command);
}

/** Any change to the fight is, or continues, an action that can be undone. */
function recordAction(before: TableState, state: TableState, table: TableContext): Omit<Decision, 'ok' | 'events'> {
  if (state.fight === before.fight || table.step === 'restores') return { state };
  const latest = before.fight.action;
  const continued = table.step === 'continues' && latest?.open ? latest : null;
  const seen = continued?.seen || table.events.some(({ to }) => to?.length !== 0);
  const action = { seq: continued?.seq ?? table.seq, open: table.step !== 'alone', seen };
  return { state: { ...state, redo: null, fight: { ...state.fight, action } }, action: continued?.seq };
}

/** The whole of the table's logic, and pure. `seat` is null for the server's own commands. */
export function decide(before: TableState, seat: SeatId | null, command: Command, inputs: Inputs): Decision | Refusal {
  return orRefusal((): Decision => {
    if (seat !== null && !before.seats[seat]) refuse('seat-removed');
    const draft: TableState = createDraft(before);
    const table = createContext(before, draft, seat, inputs);
    if (command.type === 'answer') playMove(table, command.prompt, command.move);
    else handle(table, command.type, command);
    if (!leavesFightSettled(command.type)) settle(table);
    const { state, action } = recordAction(before, finishDraft(draft), table);
    const clock = clockFor(before, state, inputs.now);
    return { ok: true, state: clock === state.clock ? state : { ...state, clock }, events: table.events, action };
  });
}
