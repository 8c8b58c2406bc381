import { copyJson } from '../base/json.ts';
import type { Context, Dice } from '../encounter/ruleset.ts';
import { rulesetOf } from '../rulesets/registry.ts';
import type { Payloads } from './commands/schemas.ts';
import type { Person, StoredEvent, TableEvent } from './events.ts';
import type { Entry } from './journal.ts';
import { storedEventOf } from './secrecy.ts';
import type { Action, SeatId, TableState, Viewer } from './state.ts';
import type { ViewCaches } from './views.ts';

/** What a command needs from outside the state. */
export interface Inputs {
  /** The `seq` that the entry will have. */
  seq: number;
  now: number;
  dice: Dice;
  /** Whatever `historyNeeded` asked for. */
  past?: { state?: TableState; entry?: Entry };
  /** Spares building a view that the caller already has. */
  views?: ViewCaches;
}

export interface TableContext extends Context, Inputs {
  /** The state as the command found it. */
  before: TableState;
  /** A copy, for the command to change. */
  state: TableState;
  fight: TableState['fight'];
  /** What the actor may see and do. */
  viewer: Viewer;
  person: Person;
  events: StoredEvent[];
  /**
   * How the command relates to the latest undoable action. Unset, it is an action of its own if it changes the fight.
   * With `alone` it is one in any case, and with `outside` never.
   */
  step?: 'alone' | 'opens' | 'continues' | 'outside';
  /** What it changed outside the fight, for undo to restore. */
  alsoChanged?: Pick<Action, 'owners' | 'asks'>;
  /** It was a walk, a door or a free action, which buys the turn no more time. */
  keepsDeadline?: boolean;
  /** With `to`, only those seats and the GMs get the event. */
  tell(event: TableEvent, to?: SeatId[]): void;
}

export type Handlers<T extends keyof Payloads> = { [K in T]: (table: TableContext, command: Payloads[K]) => void };

export function createContext(before: TableState, viewer: Viewer, inputs: Inputs): TableContext {
  // Sheets, prepared scenes and the compendium are large, and are never changed in place.
  const { compendium, prepared, ...rest } = before;
  const state: TableState = copyJson(rest, 'sheet');
  if (compendium) state.compendium = compendium;
  if (prepared) state.prepared = prepared;
  const { seat = '' } = viewer;
  const events: StoredEvent[] = [];
  const tell = (event: TableEvent, to?: SeatId[]): void => void events.push(storedEventOf(state.fight, event, to));
  const playersOf = (fighters: string[]): SeatId[] => fighters.flatMap((id) => state.owners[id] ?? []);
  return {
    before,
    state,
    fight: state.fight,
    rules: rulesetOf(before.ruleset),
    viewer,
    person: { seat, name: before.seats[seat]?.name ?? '' },
    events,
    tell,
    emit: (event, privateTo) => tell(event, privateTo && playersOf(privateTo)),
    nextNumber: () => (state.lastNumber += 1),
    defendsAlone: (id) => state.settings.npcsDefend && !state.owners[id],
    ...inputs,
  };
}
