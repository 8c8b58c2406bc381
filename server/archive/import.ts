// Checks a GM's archive and turns it into a new table's rows, keeping as little of it in memory as it can.
import * as z from 'zod/mini';
import { type ArchiveHead, damaged, readHead, readPart } from '#shared/archive/format.ts';
import { JournalReader } from '#shared/archive/journal-reader.ts';
import { limits } from '#shared/base/limits.ts';
import { orRefusal, refuse } from '#shared/base/refusal.ts';
import { locales } from '#shared/base/words.ts';
import { nextDeadline } from '#shared/table/deadlines.ts';
import { applyEntries, patchTo, type StoredState, upgraded } from '#shared/table/formats.ts';
import type { Entry } from '#shared/table/journal.ts';
import type { SeatId } from '#shared/table/state.ts';
import { loadTranslator } from '#shared/text/catalogue.ts';
import type { Translator } from '#shared/text/translator.ts';
import { type Batch, batchesOf, checkpointRow, entryRow, portraitRow } from '../store/rows.ts';
import type { Checkpoint, StoredPortrait } from '../store/store.ts';
import { Chain, newDiceSecret } from '../tables/chain.ts';
import { checkpointEvery } from '../tables/history.ts';
import { portraitOf } from '../tables/portraits.ts';
import { jsonBytes, roomOver } from '../tables/tally.ts';
import { cutIntoPieces, type Pieces } from './pieces.ts';

const list = z.custom<unknown[]>(Array.isArray);
const outlineSchema = z.object({ ruleset: z.unknown(), entries: list, portraits: list });
const portraitSchema = z.object({ id: z.string(), base64: z.string() });

/** A huge state among tiny entries would fill the disk, so checkpoints weigh at most this many times the journal. */
const checkpointWeight = 2;

export interface Checked {
  gmSeat: SeatId;
  diceSecret: string;
  /** The entry that tells of the import, and the table after it. */
  entry: Entry;
  checkpoint: Checkpoint;
}

/** Each row is made from the file when it is asked for. */
export interface Imported extends Checked {
  batches: Generator<Batch>;
}

function readPortrait(pieces: Pieces, number: unknown): StoredPortrait {
  const field = 'archive.portraits';
  const { id, base64 } = readPart(portraitSchema, pieces.parse(number, 0, field).value, 0, field);
  const portrait = orRefusal(() => portraitOf(Buffer.from(base64, 'base64')));
  return 'id' in portrait && portrait.id === id ? portrait : damaged(0, field);
}

/** Goes through a journal that has been checked once more, for its rows and its checkpoints. */
function* rowsOf(pieces: Pieces, { entries, portraits }: z.output<typeof outlineSchema>): Generator<Batch> {
  let stored: StoredState | undefined;
  let credit = 0;
  for (const number of entries) {
    const { value, bytes } = pieces.parse(number, 0, 'entry');
    const entry = value as Entry;
    const { seq, at } = entry;
    yield { part: 'entries', rows: [entryRow(entry)] };
    stored = applyEntries(stored, [entry]);
    credit += bytes * checkpointWeight;
    if (seq % checkpointEvery !== 0 || credit < 0) continue;
    // Only the last checkpoint's `rolls` is ever used, and that is the import's own.
    const row = checkpointRow({ ...stored, seq, at, rolls: 0 });
    credit -= String(row[1]).length;
    yield { part: 'checkpoints', rows: [row] };
  }
  for (const number of portraits) yield { part: 'portraits', rows: [portraitRow(readPortrait(pieces, number))] };
}

/** Ties the old chain's end to the new one's start. A timed fight is paused: its players have no links yet. */
function announcement(head: ArchiveHead, stored: StoredState, diceSecret: string, at: number): Entry {
  const commitment = new Chain(diceSecret).commitment(0);
  // A copy belongs to no community, so nothing that is played at it counts.
  const { home, duel, ...state } = upgraded(stored);
  const asks = state.asks.map(({ deadline, ...ask }) => ask);
  return {
    ...patchTo(stored, nextDeadline(state) ? { ...state, paused: true, clock: null, asks } : state),
    seq: head.seq + 1,
    at,
    seat: null,
    id: `import:${commitment}`,
    events: [{ event: { type: 'tableImported', facts: { previous: head.commitments.last, commitment } } }],
  };
}

function* readInSteps(file: Buffer, now: number, translators: Translator[]): Generator<void, Imported> {
  const pieces = yield* cutIntoPieces(file);
  const head = readHead(pieces.outline);
  if (head.viewer.role !== 'gm') refuse('archive-not-gm');
  const outline = readPart(outlineSchema, pieces.outline, 0, 'archive');

  const reader = new JournalReader(outline.ruleset, translators);
  let [bytes, pictures] = [0, 0];
  for (const [index, number] of outline.entries.entries()) {
    yield;
    const { value } = pieces.parse(number, index + 1, 'entry');
    reader.read(value);
    bytes += jsonBytes(value);
  }
  const stored = reader.finish(head);
  if (outline.portraits.length > limits.portraits) damaged(0, 'archive.portraits');
  for (const number of outline.portraits) {
    yield;
    pictures += String(portraitRow(readPortrait(pieces, number))[1]).length;
  }
  const gmSeat = head.viewer.seat ?? '';
  if (upgraded(stored).seats[gmSeat]?.role !== 'gm') damaged(0, 'archive.viewer');

  const diceSecret = newDiceSecret();
  const entry = announcement(head, stored, diceSecret, now);
  const held = bytes + pictures;
  const tally = { seq: head.seq, bytes, allowance: held + roomOver(held, head.seq) };
  const checkpoint = { ...applyEntries(stored, [entry]), seq: entry.seq, at: now, rolls: 0, tally };
  return { gmSeat, diceSecret, entry, checkpoint, batches: batchesOf(rowsOf(pieces, outline)) };
}

/** The job of checking an archive, which refuses or gives its rows. It writes nothing. */
export async function archiveCheck(file: Buffer, now: number): Promise<Generator<void, Imported>> {
  return readInSteps(file, now, await Promise.all(locales.map(loadTranslator)));
}
