import { addTaps, type Taps } from '#shared/protocol/audience.ts';

/** Longer than the biggest crowd's batches are apart, so that a count does not blink. */
const lasts = 5000;

/** The reactions of the last few seconds. */
export class RecentTaps {
  #batches = $state.raw<Taps[]>([]);

  get counts(): Taps {
    return this.#batches.reduce(addTaps, {});
  }

  add(taps: Taps): void {
    this.#batches = [...this.#batches, taps];
    setTimeout(() => (this.#batches = this.#batches.filter((batch) => batch !== taps)), lasts);
  }
}
