import * as z from 'zod/mini';
import { refuse } from '../encounter/refusal.ts';
import { seatId, serial } from '../protocol/fields.ts';
import type { LogEntry } from '../protocol/messages.ts';
import type { Entry } from '../table/journal.ts';
import type { TableView } from '../table/views.ts';

export const archiveKind = 'rodada-archive';
export const archiveFormat = 1;

const commitment = z.string().check(z.regex(/^[\w-]{43}$/));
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
  if (format > archiveFormat) refuse('archive-newer', { format, known: archiveFormat });
  return readPart(head, file, 0, 'archive');
}
