import { applyPatches, enablePatches, type Patch } from 'immer';
import type { Proof } from '../dice/types.ts';
import type { LogEntry, Viewer } from '../protocol/messages.ts';
import type { TableEvent, Written } from './events.ts';
import type { SeatId, TableState } from './state.ts';

enablePatches();

/** The version of entries and of the state that their patches build. */
export const journalFormat = 1;

/** What one command did. Loading applies `patch` and never runs a rule again. */
export interface Entry {
  format: number;
  seq: number;
  at: number;
  /** Null for the server's own commands. */
  seat: SeatId | null;
  id: string;
  action?: number;
  events: Written[];
  /** The first entry's patch replaces the root. */
  patch: Patch[];
  proof?: Proof;
}

export const patched = <T extends object>(value: T, patch: Patch[]): T => applyPatches(value, patch);

export const applyEntry = (state: TableState | undefined, entry: Entry): TableState =>
  patched(state ?? ({} as TableState), entry.patch);

function eventsFor({ role, seat }: Viewer, events: Written[]): TableEvent[] {
  if (role === 'gm') return events.map(({ event, gm }) => gm ?? event);
  return events.filter(({ to }) => !to || (seat && to.includes(seat))).map(({ event }) => event);
}

/** The one filter between the journal and any viewer. `events` is empty when they may see none. */
export function entryFor(viewer: Viewer, { seq, events, proof, action }: Entry): LogEntry {
  return { seq, events: eventsFor(viewer, events), proof, action };
}

/** Whether this viewer's events differ from a spectator's because some name their seat. */
export const isAddressedTo = ({ events }: Entry, { seat = '' }: Viewer): boolean =>
  events.some(({ to }) => to?.includes(seat));
