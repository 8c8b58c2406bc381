import { refuse } from '#shared/base/refusal.ts';
import type { LogPage } from '#shared/protocol/messages.ts';
import { applyEntries, upgraded } from '#shared/table/formats.ts';
import { type Entry, entryFor, hasNews, type LogEntry } from '#shared/table/journal.ts';
import type { TableState, Viewer } from '#shared/table/state.ts';
import { backgroundTurn } from '../fairness.ts';
import { type Checkpoint, type Journal, type Range, type Store, StoreError } from '../store/store.ts';

/** Rebuilding any state reads one checkpoint and fewer entries than this. */
export const checkpointEvery = 50;

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new StoreError('damaged', error);
  }
}

/** The table after stored entries, which must follow `from` without a gap. No rule runs, and nothing is upgraded. */
export const advance = (from: Checkpoint | null, entries: Entry[]): Checkpoint =>
  orDamaged(() => {
    const { seq = 0, rolls = 0 } = from ?? {};
    const last = entries.at(-1) ?? from;
    if (!last) throw new Error('The journal is empty');
    if (entries.some((entry, index) => entry.seq !== seq + index + 1)) throw new Error('The journal has a gap');
    const proven = entries.filter(({ proof }) => proof).length;
    return {
      ...applyEntries(from, entries),
      seq: last.seq,
      at: last.at,
      rolls: rolls + proven,
      ...(from?.tally && { tally: from.tally }),
    };
  });

/** A checkpoint's table, as today's code reads it. */
export const stateIn = (checkpoint: Checkpoint): TableState => orDamaged(() => upgraded(checkpoint));

/** One entry can weigh a megabyte, and a batch is parsed in one go. */
const batchSize = 20;

/** Reads a range of any length, letting other tables play between batches. */
async function* batches(journal: Journal, table: string, range: Omit<Range, 'limit'>): AsyncGenerator<Entry[]> {
  for (let rest = range; ;) {
    await backgroundTurn(table);
    const batch = await journal.entries(table, { ...rest, limit: batchSize });
    yield batch;
    const last = batch[batchSize - 1];
    if (!last) return;
    rest = { ...rest, [range.newestFirst ? 'before' : 'after']: last.seq };
  }
}

export async function* walk(journal: Journal, table: string, range: Omit<Range, 'limit'>): AsyncGenerator<Entry> {
  for await (const batch of batches(journal, table, range)) yield* batch;
}

/** The table as it stood after entry `seq`, or as it stands. */
export async function tableAt(journal: Journal, table: string, seq?: number): Promise<Checkpoint> {
  await backgroundTurn(table);
  let past = await journal.checkpoint(table, seq);
  const before = seq === undefined ? undefined : seq + 1;
  for await (const batch of batches(journal, table, { after: past?.seq, before })) past = advance(past, batch);
  return advance(past, []);
}

/** A deleted table's rows go a few at a time, so a long read that overlaps the deletion finds gaps. */
export async function refuseIfDeleted(store: Store, table: string): Promise<void> {
  if ((await store.diceSecret(table)) === null) refuse('table-deleted');
}

/** A page of the log or of a replay ends with the entry that takes its JSON past this length. */
export const pageLength = 2_000_000;

/** Oldest first. `more` tells whether the viewer has entries beyond the page, in the direction of the walk. */
export async function logPage(
  journal: Journal,
  table: string,
  viewer: Viewer,
  { limit, ...range }: Range & { limit: number },
): Promise<LogPage> {
  const entries: LogEntry[] = [];
  let more = false;
  let length = 0;
  for await (const entry of walk(journal, table, range)) {
    const seen = entryFor(viewer, entry);
    if (!hasNews(seen)) continue;
    more = entries.length === limit || length > pageLength;
    if (more) break;
    entries.push({ at: entry.at, ...seen });
    length += JSON.stringify(seen).length;
  }
  return { entries: range.newestFirst ? entries.reverse() : entries, more };
}
