import type { LogEntry, LogPage, Viewer } from '#shared/protocol/messages.ts';
import { applyEntry, type Entry, entryFor, journalFormat } from '#shared/table/journal.ts';
import { backgroundTurn } from '../background.ts';
import { type Checkpoint, type Journal, type Range, StoreError } from '../store/store.ts';

/** Rebuilding any state reads one checkpoint and fewer entries than this. */
export const checkpointEvery = 50;

const damaged = (reason: string): StoreError => new StoreError('damaged', new Error(reason));

/** The table after stored entries, which must follow `from` without a gap. No rule runs. */
export function advance(from: Checkpoint | null, entries: Entry[]): Checkpoint {
  const { seq = 0, rolls = 0, state } = from ?? {};
  const last = entries.at(-1);
  if ([from, ...entries].some((each) => each && each.format !== journalFormat)) throw damaged('Unknown format');
  if (entries.some((entry, index) => entry.seq !== seq + index + 1)) throw damaged('The journal has a gap');
  if (!last) {
    if (from) return from;
    throw damaged('The journal is empty');
  }
  try {
    return {
      format: journalFormat,
      seq: last.seq,
      at: last.at,
      state: applyEntry(state, { ...last, patch: entries.flatMap(({ patch }) => patch) }),
      rolls: rolls + entries.filter(({ proof }) => proof).length,
    };
  } catch (error) {
    throw new StoreError('damaged', error);
  }
}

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

/** A page of the log or of a replay ends with the entry that takes its JSON past this length. */
export const pageLength = 2_000_000;

/** A proof reaches everyone even without its events, or their chain would have a hole. */
export const hasNews = ({ events, proof }: LogEntry): boolean => events.length > 0 || proof !== undefined;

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
