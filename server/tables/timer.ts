import type { Refusal } from '#shared/base/refusal.ts';
import type { Entry } from '#shared/table/journal.ts';
import type { Clock } from '../clock.ts';
import type { Head, Plan, Receipt, Submission } from './ledger.ts';

const retryAfter = 5_000;

/** What the timer and the computer need of their table. */
export interface TimedTable {
  head(): Head;
  /** Runs a task in the table's queue. */
  enqueue(task: () => Promise<void>): void;
  /** Call it from the table's queue. */
  submit(plan: Plan): Promise<Receipt>;
  /** Why nobody can move. The timer must not play the fight for them meanwhile. */
  barred(): Refusal | undefined;
}

/** Runs a table's turn timer, which stands still while no seat is online. */
export class TurnTimer {
  /** When the table emptied, until that time has been given back to whoever is on the clock. */
  #idleSince: number | null;
  #attended = false;
  #armed: { at: number; cancel(): void } | undefined;

  constructor(
    private readonly table: TimedTable,
    private readonly clock: Clock,
  ) {
    this.#idleSince = table.head().stored.at;
  }

  /** Says where seats are online. Another server that has some has already given back the idle time. */
  attend(here: boolean, elsewhere: boolean): void {
    const attended = here || elsewhere;
    if (elsewhere) this.#idleSince = null;
    if (!attended) this.#idleSince ??= this.clock.now();
    this.#attended = attended;
    this.arm();
  }

  /** Gives back the time for which the table has stood empty. Call it from the table's queue. */
  async wake(arriving = false): Promise<void> {
    if (this.#idleSince === null) return;
    if (this.table.head().state.clock) await this.table.submit((head) => this.#wakeUp(head));
    this.#idleSince = arriving || this.#attended ? null : this.clock.now();
  }

  /** Call it for every entry. Time that another server has given back is not given again. */
  follow({ seat, id, at }: Entry): void {
    if (this.#idleSince !== null && seat === null && id.startsWith('wake:')) {
      this.#idleSince = Math.max(this.#idleSince, at);
    }
    this.arm();
  }

  /** Follows the state's deadline. */
  arm(notBefore = 0): void {
    const deadline = this.#attended ? this.table.head().state.clock?.deadline : undefined;
    const at = deadline === undefined ? undefined : Math.max(deadline, notBefore);
    if (at === this.#armed?.at) return;
    this.#armed?.cancel();
    this.#armed = at === undefined ? at : { at, cancel: this.clock.after(at - this.clock.now(), () => this.#ring()) };
  }

  #ring(): void {
    const due = this.#armed?.at ?? 0;
    this.#armed = undefined;
    this.table.enqueue(async () => {
      const now = Math.max(due, this.clock.now());
      try {
        await this.wake();
        await this.table.submit((head) => this.#timeout(head, now));
      } finally {
        // If the deadline is still overdue, the time-out could not be written, so it is tried again later.
        this.arm(this.#timeout(this.table.head(), now) ? now + retryAfter : 0);
      }
    });
  }

  #wakeUp({ stored, state }: Head): Submission | null {
    const idleSince = this.#idleSince;
    if (idleSince === null || !state.clock) return null;
    return { actor: { kind: 'clock' }, id: `wake:${stored.seq + 1}`, command: { type: 'wakeClock', idleSince } };
  }

  #timeout({ state: { clock } }: Head, now: number): Submission | null {
    if (!this.#attended || !clock || clock.deadline > now) return null;
    return {
      actor: { kind: 'clock' },
      id: `timeout:${clock.prompt}`,
      command: { type: 'timeout', prompt: clock.prompt },
      barred: this.table.barred(),
    };
  }
}
