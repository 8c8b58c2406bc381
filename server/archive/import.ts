import * as z from 'zod/mini';
import { type ArchiveHead, damaged, readHead, readPart } from '#shared/archive/format.ts';
import { JournalReader } from '#shared/archive/journal-reader.ts';
import { orRefusal, refuse } from '#shared/encounter/refusal.ts';
import { limits } from '#shared/protocol/limits.ts';
import { diff } from '#shared/table/diff.ts';
import { applyEntry, type Entry, journalFormat } from '#shared/table/journal.ts';
import type { SeatId, TableState } from '#shared/table/state.ts';
import { locales } from '#shared/text/catalogue.ts';
import { loadTranslator } from '#shared/text/translator.ts';
import type { Checkpoint, StoredPortrait } from '../store/store.ts';
import { Chain, newDiceSecret } from '../tables/chain.ts';
import { checkpointEvery } from '../tables/history.ts';
import { portraitOf } from '../tables/portraits.ts';
import type { NewJournal } from '../tables/tables.ts';
import { newPace, type Pace } from './pace.ts';
import { cutIntoPieces, type Pieces } from './pieces.ts';

const list = z.custom<unknown[]>(Array.isArray);
const outlineSchema = z.object({ ruleset: z.unknown(), entries: list, portraits: list });
const portraitSchema = z.object({ id: z.string(), base64: z.string() });

/** A huge state among tiny entries would fill the disk, so checkpoints weigh at most this many times the journal. */
const checkpointWeight = 4;

async function readJournal(
  reader: JournalReader,
  pieces: Pieces,
  numbers: unknown[],
  pace: Pace,
): Promise<Checkpoint[]> {
  const checkpoints: Checkpoint[] = [];
  let credit = 0;
  for (const [index, number] of numbers.entries()) {
    await pace();
    const seq = index + 1;
    const { value, bytes } = pieces.parse(number, seq, 'entry');
    const state = reader.read(value);
    credit += bytes * checkpointWeight;
    if (seq % checkpointEvery !== 0 || credit < 0) continue;
    credit -= JSON.stringify(state).length;
    // Only the last checkpoint's `rolls` is ever used, and that is the import's own.
    checkpoints.push({ format: journalFormat, seq, at: reader.entries[index]?.at ?? 0, state, rolls: 0 });
  }
  return checkpoints;
}

async function readPortraits(pieces: Pieces, numbers: unknown[], pace: Pace): Promise<StoredPortrait[]> {
  const field = 'archive.portraits';
  if (numbers.length > limits.portraits) damaged(0, field);
  const portraits: StoredPortrait[] = [];
  for (const number of numbers) {
    await pace();
    const { id, base64 } = readPart(portraitSchema, pieces.parse(number, 0, field).value, 0, field);
    const portrait = orRefusal(() => portraitOf(Buffer.from(base64, 'base64')));
    portraits.push('id' in portrait && portrait.id === id ? portrait : damaged(0, field));
  }
  return portraits;
}

/** Ties the old chain's end to the new one's start. A timed fight is paused: its players have no links yet. */
function announcement(head: ArchiveHead, state: TableState, diceSecret: string, at: number): Entry {
  const commitment = new Chain(diceSecret).commitment(0);
  return {
    format: journalFormat,
    seq: head.seq + 1,
    at,
    seat: null,
    id: `import:${commitment}`,
    events: [{ event: { type: 'tableImported', facts: { previous: head.commitments.last, commitment } } }],
    patch: state.clock ? diff(state, { ...state, paused: true, clock: null }) : [],
  };
}

/** Reads a GM's archive into what a new table stores, or refuses. Writes nothing. */
export async function readArchive(bytes: Buffer, now: number): Promise<{ journal: NewJournal; gmSeat: SeatId }> {
  const pace = newPace();
  const pieces = await cutIntoPieces(bytes, pace);
  const head = readHead(pieces.outline);
  if (head.viewer.role !== 'gm') refuse('archive-not-gm');
  const outline = readPart(outlineSchema, pieces.outline, 0, 'archive');

  const reader = await JournalReader.open(outline.ruleset, await Promise.all(locales.map(loadTranslator)));
  const checkpoints = await readJournal(reader, pieces, outline.entries, pace);
  const state = reader.finish(head);
  const portraits = await readPortraits(pieces, outline.portraits, pace);
  const gmSeat = head.viewer.seat ?? '';
  if (state.seats[gmSeat]?.role !== 'gm') damaged(0, 'archive.viewer');

  const diceSecret = newDiceSecret();
  const entry = announcement(head, state, diceSecret, now);
  checkpoints.push({ format: journalFormat, seq: entry.seq, at: now, state: applyEntry(state, entry), rolls: 0 });
  return { journal: { entries: [...reader.entries, entry], checkpoints, portraits, diceSecret }, gmSeat };
}
