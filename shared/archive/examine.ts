import * as z from 'zod/mini';
import type { Audit } from '../audit/audit.ts';
import { refuse } from '../base/refusal.ts';
import { findRuleset } from '../rulesets/registry.ts';
import { type Entry, entryFor, entrySchema, type LogEntry, logEntrySchema } from '../table/journal.ts';
import type { TableView } from '../table/views.ts';
import { contradictionInJournal, contradictionInLog, type Found } from './contradictions.ts';
import { type ArchiveHead, damaged, readHead, readPart } from './format.ts';
import { auditArchive, tellingsOf } from './verify.ts';

export interface Examination extends Audit {
  head: ArchiveHead;
  /** As the archive's owner was told it. */
  log: LogEntry[];
  /** What `fingerprintOf` takes. */
  publicLog: LogEntry[];
  /** Looked for only once the dice hold. */
  found?: Found;
}

const body = z.object({
  ruleset: z.string(),
  view: z.optional(z.custom<TableView>()),
  entries: z.array(z.looseObject({ seq: z.int() })),
});

/** Gives the entries as they were written. A schema drops the fields that it does not know, and would hide that edit. */
function readEntries<E>(schema: z.ZodMiniType<E>, entries: { seq: number }[]): E[] {
  for (const entry of entries) readPart(schema, entry, entry.seq, 'entry');
  return entries as E[];
}

/** Checks anyone's archive against itself, or refuses one that cannot be read. */
export function examine(file: unknown): Examination {
  const head = readHead(file);
  const { ruleset, view, entries } = readPart(body, file, 0, 'archive');
  const rules = findRuleset(ruleset) ?? refuse('unknown-ruleset');
  const journal: Entry[] | undefined = head.viewer.role === 'gm' ? readEntries(entrySchema, entries) : undefined;
  const tellings = journal?.map(tellingsOf);
  const log: LogEntry[] = tellings?.map(([full]) => full) ?? readEntries(logEntrySchema, entries);
  const publicLog = journal?.map((entry) => entryFor({ role: 'spectator' }, entry)) ?? log;

  const audited = auditArchive(head, tellings ? [log, tellings.map(([, others]) => others)] : [log]);
  const result = { ...audited, head, log, publicLog };
  if (result.faults.length > 0) return result;
  const isInOrder = log.every(({ seq }, at) => seq > (log[at - 1]?.seq ?? 0) && seq <= head.seq);
  if (!isInOrder || (journal && log.length !== head.seq)) damaged(0, 'archive.entries');
  const found = journal
    ? contradictionInJournal(rules, journal)
    : contradictionInLog(rules, log, view ?? damaged(0, 'archive.view'));
  return { ...result, found };
}
