import type { Patch } from 'immer';
import * as z from 'zod/mini';
import { between, optional, seatId, serial, short, upTo } from '../base/fields.ts';
import { limits } from '../base/limits.ts';
import { nonce, proof } from '../dice/model.ts';
import { event, type StoredEvent, storedEvent, type TableEvent } from './events.ts';
import { journalFormat } from './formats.ts';
import type { Viewer } from './state.ts';

/** A patch replaces a list whole, so no path enters one: an index or a `length` could make it endless. */
const step = short.check(z.refine((key) => !/^(\d+|length|__proto__|constructor|prototype)$/.test(key)));
/** The exception is a row of the map. */
const rowPath = z.tuple([z.literal('fight'), z.literal('map'), z.literal('rows'), between(0, limits.mapSide - 1)]);
const patch = z.object({
  op: z.enum(['add', 'replace', 'remove']),
  path: z.union([upTo(10, step), rowPath]),
  value: optional(z.unknown()),
});

const lastDate = 8.64e15;

/** What one command did. Loading applies `patch` and never runs a rule again. */
export const entrySchema = z.object({
  /** The format of the state that `patch` leaves. */
  format: between(1, journalFormat),
  seq: serial,
  at: between(0, lastDate),
  /** Null when the actor has no seat. */
  seat: z.nullable(seatId),
  id: nonce,
  /** The `seq` at which this entry's action began, when that is an earlier entry. */
  action: optional(serial),
  events: upTo(limits.itemsPerEntry, storedEvent),
  /** The first entry's patch replaces the root. */
  patch: upTo(limits.itemsPerEntry, patch),
  proof: optional(proof),
});

export interface Entry extends Omit<z.output<typeof entrySchema>, 'patch'> {
  patch: Patch[];
}

/** A journal entry as one viewer may see it. The archive of anyone but a GM is made of these. */
export const logEntrySchema = z.extend(z.pick(entrySchema, { seq: true, at: true, action: true, proof: true }), {
  events: upTo(limits.itemsPerEntry, event),
});
type StoredLogEntry = z.output<typeof logEntrySchema>;

/** Live updates leave out the time. */
export interface LogEntry extends Omit<StoredLogEntry, 'at'>, Partial<Pick<StoredLogEntry, 'at'>> {}

function eventsFor({ role, seat }: Viewer, events: StoredEvent[]): TableEvent[] {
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

/** A proof reaches everyone even without its events, or their chain would have a hole. */
export const hasNews = ({ events, proof }: LogEntry): boolean => events.length > 0 || proof !== undefined;
