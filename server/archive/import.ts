import * as z from 'zod/mini';
import { type ArchiveHead, damaged, readHead, readPart } from '#shared/archive/format.ts';
import { JournalReader } from '#shared/archive/journal-reader.ts';
import { limits } from '#shared/base/limits.ts';
import { orRefusal, refuse } from '#shared/base/refusal.ts';
import { locales } from '#shared/base/words.ts';
import { applyEntries, patchTo, type StoredState, upgraded } from '#shared/table/formats.ts';
import type { Entry } from '#shared/table/journal.ts';
import type { SeatId } from '#shared/table/state.ts';
import { loadTranslator, type Translator } from '#shared/text/translator.ts';
import { inBackground } from '../fairness.ts';
import type { Checkpoint, StoredPortrait } from '../store/store.ts';
import { Chain, newDiceSecret } from '../tables/chain.ts';
import { checkpointEvery } from '../tables/history.ts';
import { portraitOf } from '../tables/portraits.ts';
import type { NewJournal } from '../tables/tables.ts';
import { cutIntoPieces, type Pieces } from './pieces.ts';

const list = z.custom<unknown[]>(Array.isArray);
const outlineSchema = z.object({ ruleset: z.unknown(), entries: list, portraits: list });
const portraitSchema = z.object({ id: z.string(), base64: z.string() });

/** A huge state among tiny entries would fill the disk, so checkpoints weigh at most this many times the journal. */
const checkpointWeight = 4;
const mostWorkMilliseconds = 120_000;

interface Imported {
  journal: NewJournal;
  gmSeat: SeatId;
}

function* readJournal(reader: JournalReader, pieces: Pieces, numbers: unknown[]): Generator<void, Checkpoint[]> {
  const checkpoints: Checkpoint[] = [];
  let credit = 0;
  for (const [index, number] of numbers.entries()) {
    yield;
    const seq = index + 1;
    const { value, bytes } = pieces.parse(number, seq, 'entry');
    const stored = reader.read(value);
    credit += bytes * checkpointWeight;
    if (seq % checkpointEvery !== 0 || credit < 0) continue;
    credit -= JSON.stringify(stored).length;
    // Only the last checkpoint's `rolls` is ever used, and that is the import's own.
    checkpoints.push({ ...stored, seq, at: reader.entries[index]?.at ?? 0, rolls: 0 });
  }
  return checkpoints;
}

function* readPortraits(pieces: Pieces, numbers: unknown[]): Generator<void, StoredPortrait[]> {
  const field = 'archive.portraits';
  if (numbers.length > limits.portraits) damaged(0, field);
  const portraits: StoredPortrait[] = [];
  for (const number of numbers) {
    yield;
    const { id, base64 } = readPart(portraitSchema, pieces.parse(number, 0, field).value, 0, field);
    const portrait = orRefusal(() => portraitOf(Buffer.from(base64, 'base64')));
    portraits.push('id' in portrait && portrait.id === id ? portrait : damaged(0, field));
  }
  return portraits;
}

/** Ties the old chain's end to the new one's start. A timed fight is paused: its players have no links yet. */
function announcement(head: ArchiveHead, stored: StoredState, diceSecret: string, at: number): Entry {
  const commitment = new Chain(diceSecret).commitment(0);
  const state = upgraded(stored);
  return {
    ...patchTo(stored, state.clock ? { ...state, paused: true, clock: null } : state),
    seq: head.seq + 1,
    at,
    seat: null,
    id: `import:${commitment}`,
    events: [{ event: { type: 'tableImported', facts: { previous: head.commitments.last, commitment } } }],
  };
}

function* readInSteps(bytes: Buffer, now: number, translators: Translator[]): Generator<void, Imported> {
  const pieces = yield* cutIntoPieces(bytes);
  const head = readHead(pieces.outline);
  if (head.viewer.role !== 'gm') refuse('archive-not-gm');
  const outline = readPart(outlineSchema, pieces.outline, 0, 'archive');

  const reader = new JournalReader(outline.ruleset, translators);
  const checkpoints = yield* readJournal(reader, pieces, outline.entries);
  const stored = reader.finish(head);
  const portraits = yield* readPortraits(pieces, outline.portraits);
  const gmSeat = head.viewer.seat ?? '';
  if (upgraded(stored).seats[gmSeat]?.role !== 'gm') damaged(0, 'archive.viewer');

  const diceSecret = newDiceSecret();
  const entry = announcement(head, stored, diceSecret, now);
  checkpoints.push({ ...applyEntries(stored, [entry]), seq: entry.seq, at: now, rolls: 0 });
  return { journal: { entries: [...reader.entries, entry], checkpoints, portraits, diceSecret }, gmSeat };
}

/** Reads a GM's archive into what a new table stores, or refuses. Writes nothing. */
export async function readArchive(bytes: Buffer, now: number): Promise<Imported> {
  const translators = await Promise.all(locales.map(loadTranslator));
  return inBackground('imports', readInSteps(bytes, now, translators), (worked) => {
    if (worked > mostWorkMilliseconds) refuse('archive-too-heavy');
  });
}
