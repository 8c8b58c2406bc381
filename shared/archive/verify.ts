import { type Audit, audit } from '../audit/audit.ts';
import { type Entry, entryFor, type LogEntry } from '../table/journal.ts';
import type { ArchiveHead } from './format.ts';

/** A journal holds two tellings of some events, and the dice must be right in both. */
export function tellingsOf(entry: Entry): [gm: LogEntry, others: LogEntry] {
  const full = entryFor({ role: 'gm' }, entry);
  return [full, entry.events.some(({ gm }) => gm) ? { ...full, events: entry.events.map(({ event }) => event) } : full];
}

/** Audits a whole table's log, in each of its tellings, from the archive's first commitment to its last. */
export function auditArchive({ seq, commitments }: ArchiveHead, [log = [], ...others]: LogEntry[][]): Audit {
  const last = { seq: Math.max(seq, log.at(-1)?.seq ?? 0), commitment: commitments.last };
  const known = { first: commitments.first, anchors: [last] };
  const { faults, runs } = audit(log, known);
  const all = [...faults, ...others.flatMap((telling) => audit(telling, known).faults)];
  return { faults: all.sort((a, b) => a.seq - b.seq), runs };
}
