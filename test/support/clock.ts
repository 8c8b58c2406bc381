import type { Clock } from '../../server/clock.ts';

/** A clock that moves only when told to. */
export class ManualClock implements Clock {
  #now: number;
  readonly #calls = new Set<{ at: number; call: () => void }>();

  constructor(start = Date.UTC(2030, 0, 1)) {
    this.#now = start;
  }

  now(): number {
    return this.#now;
  }

  after(milliseconds: number, call: () => void): () => void {
    const pending = { at: this.#now + milliseconds, call };
    this.#calls.add(pending);
    return () => this.#calls.delete(pending);
  }

  /** Jumps ahead, then makes the calls that have come due. */
  advance(milliseconds: number): void {
    this.#now += milliseconds;
    for (const pending of [...this.#calls].sort((a, b) => a.at - b.at)) {
      if (pending.at <= this.#now && this.#calls.delete(pending)) pending.call();
    }
  }
}
