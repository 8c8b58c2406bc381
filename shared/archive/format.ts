import * as z from 'zod/mini';
import { seatId, serial } from '../base/fields.ts';
import { refuse } from '../base/refusal.ts';
import { journalFormat } from '../table/formats.ts';
import type { Entry, LogEntry } from '../table/journal.ts';
import type { TableView } from '../table/views.ts';

export const archiveKind = 'rodada-archive';

const commitment = z.string().check(z.regex(/^[\w-]{43}$/));
/** An archive's format is that of the table's last entry. */
const stamp = z.object({ kind: z.literal(archiveKind), format: z.int().check(z.gte(1)) });

const head = z.object({
  ...stamp.shape,
  viewer: z.object({ role: z.enum(['gm', 'player', 'spectator']), seat: z.optional(seatId) }),
  /** The table's last entry, which this viewer may have seen nothing of. */
  seq: serial,
  /** Before the table's first roll, and after its last. */
  commitments: z.object({ first: commitment, last: commitment }),
});
export type ArchiveHead = z.output<typeof head>;

/** A GM's archive holds the journal and the portraits; anyone else's holds their log and their view. */
export interface Archive extends ArchiveHead {
  name: string;
  ruleset: string;
  savedAt: number;
  view?: TableView;
  portraits?: { id: string; base64: string }[];
  entries: Entry[] | LogEntry[];
}

/** Entry 0 is the file around the entries. */
export const damaged = (entry: number, field: string): never =>
  refuse('archive-damaged', { entry, field: field.replace(/[^\w.-]/g, '?').slice(0, 100) });

/** Reads a part of an archive by its schema, or refuses and names the field. */
export function readPart<T>(schema: z.ZodMiniType<T>, value: unknown, entry: number, name: string): T {
  const result = schema.safeParse(value);
  return result.success ? result.data : damaged(entry, [name, ...(result.error.issues[0]?.path ?? [])].join('.'));
}

/** The version is read first, since a newer file may differ in everything else. */
export function readHead(file: unknown): ArchiveHead {
  const { format } = stamp.safeParse(file).data ?? refuse('not-an-archive');
  if (format > journalFormat) refuse('archive-newer', { format, known: journalFormat });
  return readPart(head, file, 0, 'archive');
}
