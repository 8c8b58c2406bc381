// A table's parts as rows, and back. Both databases have the same columns.
import { oncePer } from '#shared/base/json.ts';
import type { Entry } from '#shared/table/journal.ts';
import type { SeatId } from '#shared/table/state.ts';
import {
  type Checkpoint,
  type FightStart,
  type StoredKey,
  type StoredPortrait,
  type StoredTable,
  StoreError,
} from './store.ts';

export type Cell = string | number | null;

/** Rows that are stored together. */
export interface Batch {
  part: 'entries' | 'checkpoints' | 'portraits';
  rows: Cell[][];
}

const batchRows = 200;
const batchLength = 512 * 1024;

/** Gathers rows into batches that each take a moment to write. */
export function* batchesOf(pieces: Iterable<Batch>): Generator<Batch> {
  const waiting = new Map<Batch['part'], Batch & { length: number }>();
  for (const { part, rows } of pieces) {
    const batch = waiting.get(part) ?? { part, rows: [], length: 0 };
    batch.rows.push(...rows);
    batch.length += rows.reduce((length: number, row) => length + String(row.at(-1)).length, 0);
    if (batch.rows.length < batchRows && batch.length < batchLength) waiting.set(part, batch);
    else {
      waiting.delete(part);
      yield batch;
    }
  }
  yield* waiting.values();
}

/** A new table's rows, earlier ones first. */
export async function* batchesIn({
  earlier = [],
  entries,
  checkpoints,
  portraits = [],
}: StoredTable): AsyncGenerator<Batch> {
  yield* earlier;
  yield* batchesOf([
    ...entries.map((entry): Batch => ({ part: 'entries', rows: [entryRow(entry)] })),
    ...checkpoints.map((checkpoint): Batch => ({ part: 'checkpoints', rows: [checkpointRow(checkpoint)] })),
    ...portraits.map((portrait): Batch => ({ part: 'portraits', rows: [portraitRow(portrait)] })),
  ]);
}

/** A new entry is weighed and then stored, and is written out once for both. */
export const entryJson = oncePer((entry: Entry): string => JSON.stringify(entry));

export function entryRow(entry: Entry): Cell[] {
  const { seq, at, seat, id, events } = entry;
  const startsFight = events.some(({ event }) => event.type === 'fightStarted');
  return [seq, at, seat ?? '', id, Number(startsFight), entryJson(entry)];
}

export const checkpointRow = (checkpoint: Checkpoint): Cell[] => [checkpoint.seq, JSON.stringify(checkpoint)];

export const keyRow = ({ holder, hash, readable }: StoredKey): Cell[] => [holder, hash, readable];

export const portraitRow = ({ id, bytes }: StoredPortrait): Cell[] => [id, bytes.toString('base64')];

export const textOrNull = (value: unknown): string | null => (typeof value === 'string' ? value : null);

export const fightStartOf = ([seq, at]: unknown[]): FightStart => ({ seq: Number(seq), at: Number(at) });

export const storedKeyOf = ([holder, hash, readable]: unknown[]): StoredKey => ({
  holder: String(holder),
  hash: String(hash),
  readable: textOrNull(readable),
});

export const parseSeats = (json: unknown): SeatId[] => JSON.parse(textOrNull(json) ?? '[]');

/** Users' text is stored only inside JSON, which escapes the NULs and lone surrogates that databases mangle. */
export function parseStored<T extends { seq: number }>(json: unknown): T {
  try {
    const value: T = JSON.parse(String(json));
    if (!Number.isInteger(value.seq)) throw new TypeError('A stored record has no seq');
    return value;
  } catch (error) {
    throw new StoreError('damaged', error);
  }
}
