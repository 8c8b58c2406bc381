import type { Context, Dice } from '../encounter/ruleset.ts';
import type { Payloads } from '../protocol/commands.ts';
import type { Viewer } from '../protocol/messages.ts';
import { rulesetOf } from '../rulesets/registry.ts';
import type { Person, TableEvent, Written } from './events.ts';
import type { Entry } from './journal.ts';
import { write } from './secrecy.ts';
import type { SeatId, TableState } from './state.ts';
import type { Viewpoint } from './viewpoint.ts';
import type { Audience } from './views.ts';

/** What a command needs from outside the state. */
export interface Inputs {
  /** The `seq` that the entry will have. */
  seq: number;
  now: number;
  dice: Dice;
  /** Whatever `historyNeeded` asked for. */
  past?: { state?: TableState; entry?: Entry };
  /** Spares building a view that the caller already has. */
  viewpoints?: Record<Audience, Viewpoint>;
}

export interface TableContext extends Context, Inputs {
  /** The state as the command found it. */
  before: TableState;
  /** The draft. */
  state: TableState;
  actor: Viewer;
  person: Person;
  events: Written[];
  /** How the command relates to the latest undoable action. */
  step: 'alone' | 'opens' | 'continues' | 'restores';
  /** With `to`, only those seats and the GMs get the event. */
  tell(event: TableEvent, to?: SeatId[]): void;
}

export type Handlers<T extends keyof Payloads> = { [K in T]: (table: TableContext, command: Payloads[K]) => void };

/** The server's own commands, which have no seat, act with a GM's powers. */
export function createContext(
  before: TableState,
  state: TableState,
  seat: SeatId | null,
  inputs: Inputs,
): TableContext {
  const { name = '', role = 'gm' } = before.seats[seat ?? ''] ?? {};
  const events: Written[] = [];
  const tell = (event: TableEvent, to?: SeatId[]): void => void events.push(write(state.fight, event, to));
  const playersOf = (fighters: string[]): SeatId[] => fighters.flatMap((id) => state.owners[id] ?? []);
  return {
    before,
    state,
    fight: state.fight,
    rules: rulesetOf(before.ruleset),
    actor: { role, seat: seat ?? undefined },
    person: { seat: seat ?? '', name },
    events,
    step: 'alone',
    tell,
    emit: (event, privateTo) => tell(event, privateTo && playersOf(privateTo)),
    nextNumber: () => (state.lastNumber += 1),
    defendsAlone: (id) => state.settings.npcsDefend && !state.owners[id],
    ...inputs,
  };
}
