import type { Clock } from './clock.ts';

/** Lets each key do something so many times in a period. */
export class Quota {
  readonly #counts = new Map<string, number>();
  #began = 0;

  constructor(
    private readonly clock: Clock,
    private readonly most: number,
    private readonly milliseconds: number,
  ) {}

  /** Counts one more, and tells whether it is within the quota. */
  admits(key = ''): boolean {
    return this.count(key) <= this.most;
  }

  /** Counts one more, and gives the key's count in this period. */
  count(key: string): number {
    const now = this.clock.now();
    if (Math.abs(now - this.#began) >= this.milliseconds) {
      this.#counts.clear();
      this.#began = now;
    }
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, count);
    return count;
  }
}
