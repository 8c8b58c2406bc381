// A table's budget. Its count grows faster than its archive, so a table that is within it can be imported.
import { limits } from '#shared/base/limits.ts';
import type { Entry } from '#shared/table/journal.ts';
import { entryJson } from '../store/rows.ts';
import type { Checkpoint, Store, Tally } from '../store/store.ts';
import { checkpointEvery } from './history.ts';

/** What a row costs besides its JSON. It also bounds the number of entries to what an import reads. */
const rowBytes = 100;

/** The entry that fills a table still goes in, and may hold every sheet twice. So does a picture, which is smaller. */
const heaviestArchive = limits.archiveBytes - 4 * limits.tableSheetBytes;
const mostEntries = limits.archivePieces - 1_000;

/** A few fights, and time to be warned. */
const leastRoom = 1024 * 1024;

/** For a table that arrives with this count: its whole budget on top, or as much as its archive can still take. */
export function roomOver(count: number, entries: number): number {
  const archive = count - entries * rowBytes;
  return Math.max(0, Math.min(limits.tableBytes, heaviestArchive - archive, (mostEntries - entries) * rowBytes));
}

export const jsonBytes = (value: unknown): number => Buffer.byteLength(JSON.stringify(value)) + rowBytes;

/** An entry adds itself, and the checkpoint that may go with it. */
export const tallyAfter = ({ bytes, allowance }: Tally, entry: Entry, { state }: Checkpoint): Tally => ({
  seq: entry.seq,
  bytes:
    bytes + Buffer.byteLength(entryJson(entry)) + rowBytes + (entry.seq % checkpointEvery === 0 ? jsonBytes(state) : 0),
  allowance,
});

/** Checkpoints carry the count, so only the entries since the last one are weighed. */
export async function tallyOf(
  store: Store,
  table: string,
  { seq, tally }: Checkpoint,
  pictures: number,
): Promise<Tally> {
  const after = tally?.seq ?? 0;
  const bytes = (tally?.bytes ?? 0) + (await store.journalBytes(table, after, seq)) + (seq - after) * rowBytes;
  if (tally || seq < checkpointEvery) return { seq, bytes, allowance: tally?.allowance ?? limits.tableBytes };
  // This table was stored before there were budgets. It gets a whole one if its archive has next to no room left.
  const held = bytes + pictures;
  const room = roomOver(held, seq);
  return { seq, bytes, allowance: held + (room < leastRoom ? limits.tableBytes : room) };
}
