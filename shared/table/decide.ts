import { freeze } from 'immer';
import { reuseUnchanged, sameJson } from '../base/json.ts';
import { orRefusal, type Refusal } from '../base/refusal.ts';
import { settle } from '../encounter/flow.ts';
import { type Actor, authorise } from './actors.ts';
import { checkLocks, keepDuel } from './commands/duel.ts';
import { handlers, leavesFightSettled } from './commands/index.ts';
import { playMove } from './commands/moves.ts';
import type { Command, Payloads } from './commands/schemas.ts';
import { keepTime } from './commands/timer.ts';
import { createContext, type Inputs, type TableContext } from './context.ts';
import type { StoredEvent } from './events.ts';
import type { TableState } from './state.ts';

export interface Decision {
  ok: true;
  state: TableState;
  events: StoredEvent[];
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
  handlers[type](table, command);
}

/** Any change to the fight is, or continues, an action that can be undone. Returns the `seq` of the one continued. */
function recordAction({ before, state, step, alsoChanged, events, seq }: TableContext): number | undefined {
  const unchanged = sameJson({ ...before.fight, houseRules: state.fight.houseRules }, state.fight);
  if (step === 'outside' || (unchanged && step !== 'alone' && !alsoChanged)) return undefined;
  const latest = before.fight.action;
  const continued = step === 'continues' && latest?.open ? latest : undefined;
  const seen = continued?.seen || events.some(({ to }) => to?.length !== 0);
  state.fight.action = {
    seq: continued?.seq ?? seq,
    open: step === 'opens' || step === 'continues',
    seen,
    ...alsoChanged,
  };
  state.redo = null;
  return continued?.seq;
}

/** The whole of the table's logic, and pure: the rules work on a copy of `before`. */
export function decide(before: TableState, actor: Actor, command: Command, inputs: Inputs): Decision | Refusal {
  return orRefusal((): Decision => {
    const table = createContext(before, authorise(before, actor, command), inputs);
    checkLocks(before, table.viewer, command);
    if (command.type === 'answer') playMove(table, command);
    else handle(table, command.type, command);
    if (!leavesFightSettled(command.type)) settle(table);
    const action = recordAction(table);
    keepDuel(table, command);
    keepTime(table);
    return { ok: true, state: freeze(reuseUnchanged(before, table.state), true), events: table.events, action };
  });
}
