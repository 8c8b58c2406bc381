import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { type Anchor, type Audit, audit, type Fault } from '#shared/audit/audit.ts';
import { checkEntry } from '#shared/audit/entry.ts';
import type { Snapshot } from '#shared/protocol/messages.ts';
import type { LogEntry } from '#shared/table/journal.ts';
import { type Slot, slot } from '#client/browser/storage.ts';
import type { Log } from './log.svelte.ts';

/** What this browser has seen at a table, which a reload must not let the server take back. */
interface Memory {
  latest?: Anchor;
  faults: Fault[];
  /** How many of the faults the reader has put away. */
  acknowledged: number;
}

const rememberedFaults = 100;

/** This browser's own check of the dice in a table's log. */
export class Proofs {
  faults = $state.raw<Fault[]>([]);
  acknowledged = $state(0);
  readonly nonces = new SvelteMap<number, string>();
  readonly #audit: Audit;

  #anchors = $state.raw<Anchor[]>([]);
  #existedAt?: number;
  #latest?: Anchor;
  readonly #log: Log;
  readonly #memory: Slot<Memory>;

  constructor(table: string, log: Log) {
    this.#log = log;
    this.#memory = slot<Memory>(`proofs:${table}`, { faults: [], acknowledged: 0 });
    const { latest, faults, acknowledged } = this.#memory.read();
    this.#latest = latest;
    this.faults = faults;
    this.acknowledged = acknowledged;
    this.#audit = $derived(
      audit(
        log.entries.filter(({ seq }) => seq <= log.wholeTo),
        {
          anchors: this.#anchors.filter(({ seq }) => seq <= log.wholeTo),
          nonces: this.nonces,
          existedAt: this.#existedAt,
        },
      ),
    );
  }

  /** What the next roll's link must hash to. */
  get commitment(): string | undefined {
    return this.#audit.runs.at(-1)?.last;
  }

  /** Before the earliest roll that the log holds. */
  get firstCommitment(): string | undefined {
    return this.#audit.runs[0]?.first;
  }

  /** The log must lead through the last commitment seen here to the one that the server now claims. */
  anchor({ seq, commitment }: Snapshot): void {
    this.#existedAt ??= Math.min(seq, this.#latest?.seq ?? seq);
    this.#anchors = [...this.#anchors, ...(this.#latest ? [this.#latest] : []), { seq, commitment }];
  }

  faultAt(seq: number): Fault | undefined {
    const isHere = (fault: Fault): boolean => fault.seq === seq;
    return this.faults.find(isHere) ?? this.#audit.faults.find(isHere);
  }

  isProven(entry: LogEntry): boolean {
    const { seq, proof } = entry;
    return proof !== undefined && seq <= this.#log.wholeTo && !this.faultAt(seq) && !checkEntry(entry).unchecked;
  }

  /** For an effect: keeps what the audit finds, so that a failure outlives the entries that showed it. */
  remember(): void {
    const [{ faults }, commitment, { entries, wholeTo }] = [this.#audit, this.commitment, this.#log];
    untrack(() => {
      // Another tab may have seen what this one has not.
      for (const fault of [...this.#memory.read().faults, ...faults]) {
        if (!this.faults.some(({ seq }) => seq === fault.seq)) this.faults = [...this.faults, fault];
      }
      const seq = entries.at(-1)?.seq;
      if (wholeTo === Infinity && seq && commitment) this.#latest = { seq, commitment };
      this.#save();
    });
  }

  acknowledge(): void {
    this.acknowledged = this.faults.length;
    this.#save();
  }

  #save(): void {
    const forgotten = Math.max(0, this.faults.length - rememberedFaults);
    const acknowledged = Math.max(0, this.acknowledged - forgotten);
    this.#memory.write({ latest: this.#latest, faults: this.faults.slice(forgotten), acknowledged });
  }
}
