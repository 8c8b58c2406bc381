import type { LogEntry } from '../table/journal.ts';
import { checkEntry, type Flaw } from './entry.ts';

/** The commitment as it stood after entry `seq`, learnt from somewhere other than the entries. */
export interface Anchor {
  seq: number;
  commitment: string;
}

export interface Fault {
  seq: number;
  flaw: Flaw;
}

/** The rolls between two imports, which one server threw. */
export interface Run {
  first?: string;
  last?: string;
  rolls: number;
  /** The `seq` of the import that began it. */
  imported?: number;
}

export interface Known {
  /** Those from before the first entry are out of reach, and are passed over. */
  anchors: Anchor[];
  /** The commitment before the first entry. */
  first?: string;
  /** The ids of the auditor's own commands, by the `seq` that each was given. */
  nonces?: ReadonlyMap<number, string>;
  /** The table already existed at this `seq`. An import makes a new table, so none can follow. */
  existedAt?: number;
}

export interface Audit {
  /** In the order of the log. */
  faults: Fault[];
  runs: Run[];
}

function flawOf(entry: LogEntry, commitment: string | undefined, known: Known): Flaw | undefined {
  const { flaw, step, imported } = checkEntry(entry);
  if (imported && entry.seq > (known.existedAt ?? Infinity)) return 'unexpected-import';
  if (step && commitment !== undefined && step.from !== commitment) return imported ? 'missing-roll' : 'broken-link';
  if (flaw) return flaw;
  const nonce = entry.proof && known.nonces?.get(entry.seq);
  return nonce && nonce !== entry.proof?.nonce ? 'wrong-nonce' : undefined;
}

/** Checks an unbroken stretch of one viewer's log, oldest first. */
export function audit(entries: LogEntry[], known: Known): Audit {
  const start = entries[0]?.seq ?? 0;
  const anchors = known.anchors.filter(({ seq }) => seq >= start).sort((a, b) => b.seq - a.seq);
  const faults: Fault[] = [];
  let run: Run = { first: known.first, last: known.first, rolls: 0 };
  const runs = [run];

  function passAnchorsBefore(limit: number): void {
    for (let anchor = anchors.at(-1); anchor && anchor.seq < limit; anchors.pop(), anchor = anchors.at(-1)) {
      if ((run.last ?? anchor.commitment) !== anchor.commitment) faults.push({ seq: anchor.seq, flaw: 'missing-roll' });
      run.first ??= anchor.commitment;
      run.last = anchor.commitment;
    }
  }

  for (const entry of entries) {
    passAnchorsBefore(entry.seq);
    const flaw = flawOf(entry, run.last, known);
    if (flaw) faults.push({ seq: entry.seq, flaw });
    const { step, imported } = checkEntry(entry);
    if (!step) continue;
    run.first ??= step.from;
    if (imported) {
      run.last ??= step.from;
      runs.push((run = { first: step.to, rolls: 0, imported: entry.seq }));
    } else run.rolls += 1;
    run.last = step.to;
  }
  passAnchorsBefore(Infinity);
  return { faults, runs };
}
