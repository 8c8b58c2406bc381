import type { Refusal } from '#shared/base/refusal.ts';
import { nextDeadline } from '#shared/table/deadlines.ts';
import type { Entry } from '#shared/table/journal.ts';
import type { Deadline, TableState } from '#shared/table/state.ts';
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
  /** The refusal while the server's storage is full. Nobody can move, and the timer must not play for them. */
  barred(): Refusal | undefined;
}

const alwaysRuns = ({ settings }: TableState): boolean => settings.timerRuns === 'always';

/** The deadline for which the table must be woken if nobody is there. */
export const realDeadline = (state: TableState): number | undefined =>
  alwaysRuns(state) ? nextDeadline(state)?.deadline : undefined;

const wakeUp = ({ stored }: Head, idleSince: number): Submission => ({
  actor: { kind: 'clock' },
  id: `wake:${stored.seq + 1}`,
  command: { type: 'wakeClock', idleSince },
});

/** Runs a table's turn timer. It stands still while no seat is online or, if it always runs, while no server is. */
export class TurnTimer {
  /** When the table emptied, until that time has been given back to whoever is on the clock. */
  #idleSince: number | null;
  #attended = false;
  #stopped = false;
  #armed: { at: number; cancel(): void } | undefined;

  constructor(
    private readonly table: TimedTable,
    private readonly clock: Clock,
    /** For how long no server has been running, since the deadlines were set. */
    private readonly timeLost: () => Promise<number>,
  ) {
    const { stored, state } = table.head();
    this.#idleSince = stored.at;
    if (realDeadline(state) !== undefined) table.enqueue(() => this.wake().finally(() => this.arm()));
  }

  /** Says where seats are online. Another server that has some has already given back the idle time. */
  attend(here: boolean, elsewhere: boolean): void {
    const attended = here || elsewhere;
    if (elsewhere) this.#idleSince = null;
    if (!attended) this.#idleSince ??= this.clock.now();
    this.#attended = attended;
    this.arm();
  }

  stop(): void {
    this.#stopped = true;
    this.arm();
  }

  /** Gives back the time for which the timer has stood still. Call it from the table's queue. */
  async wake(arriving = false): Promise<void> {
    const { state } = this.table.head();
    if (alwaysRuns(state)) await this.#giveBackOutages();
    else if (this.#idleSince !== null && nextDeadline(state)) {
      await this.table.submit((head) =>
        this.#idleSince !== null && nextDeadline(head.state) ? wakeUp(head, this.#idleSince) : null,
      );
    }
    if (this.#idleSince !== null) this.#idleSince = arriving || this.#attended ? null : this.clock.now();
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
    const next = this.#running(this.table.head().state);
    const at = next && Math.max(next.deadline, notBefore);
    if (at === this.#armed?.at) return;
    this.#armed?.cancel();
    this.#armed = at === undefined ? at : { at, cancel: this.clock.after(at - this.clock.now(), () => this.#ring()) };
  }

  #running(state: TableState): Deadline | undefined {
    return !this.#stopped && (this.#attended || alwaysRuns(state)) ? nextDeadline(state) : undefined;
  }

  async #giveBackOutages(): Promise<void> {
    const deadline = realDeadline(this.table.head().state);
    const lost = deadline === undefined ? 0 : await this.timeLost();
    if (lost <= 0) return;
    // If the deadline has moved, another server was first.
    await this.table.submit((head) =>
      realDeadline(head.state) === deadline ? wakeUp(head, this.clock.now() - lost) : null,
    );
  }

  #ring(): void {
    const due = this.#armed?.at ?? 0;
    this.#armed = undefined;
    // A timer may ring a moment early, and the rules would refuse that time-out.
    if (this.clock.now() < due) return this.arm(due);
    this.table.enqueue(async () => {
      const now = this.clock.now();
      try {
        await this.wake();
        await this.table.submit((head) => this.#timeout(head, now));
      } finally {
        // If the deadline is still overdue, the time-out could not be written, so it is tried again later.
        this.arm(this.#timeout(this.table.head(), now) ? now + retryAfter : 0);
      }
    });
  }

  #timeout({ state, stored }: Head, now: number): Submission | null {
    const next = this.#running(state);
    if (!next || next.deadline > now) return null;
    const { prompt } = next;
    // An undo can bring back a test under its old number.
    const id = next === state.clock ? `timeout:${prompt}` : `timeout:${prompt}:${stored.seq}`;
    return { actor: { kind: 'clock' }, id, command: { type: 'timeout', prompt }, barred: this.table.barred() };
  }
}
