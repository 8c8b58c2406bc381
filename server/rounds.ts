import type { Clock } from './clock.ts';
import type { Log } from './log.ts';

/** Runs a job again and again, one round at a time: when asked, when the job says, and at least every `longest` ms. */
export class Rounds {
  #running = Promise.resolve();
  #isWaiting = false;
  #isFailing = false;
  #isClosed = false;
  #cancel: (() => void) | undefined;

  constructor(
    private readonly name: string,
    /** Returns the time at which it next has work. */
    private readonly job: () => Promise<number>,
    private readonly longest: number,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Resolves after a round that began after this call. */
  soon(): Promise<void> {
    if (this.#isWaiting || this.#isClosed) return this.#running;
    this.#isWaiting = true;
    return (this.#running = this.#running.then(() => this.#round()));
  }

  close(): Promise<void> {
    this.#isClosed = true;
    this.#cancel?.();
    return this.#running;
  }

  async #round(): Promise<void> {
    this.#isWaiting = false;
    if (this.#isClosed) return;
    let next = Infinity;
    try {
      next = await this.job();
      this.#isFailing = false;
    } catch (error) {
      if (!this.#isFailing) this.log.error({ error }, `${this.name} could not be read or written`);
      this.#isFailing = true;
    }
    this.#cancel?.();
    if (!this.#isClosed)
      this.#cancel = this.clock.after(Math.min(this.longest, next - this.clock.now()), () => this.soon());
  }
}
