import type { Fault } from './store/store.ts';

/** What is wrong with a server that still answers. */
export const troubles = ['disk-full', 'storage-limit', 'writes-failing', 'damaged'] as const;
export type Trouble = (typeof troubles)[number];

/** Remembers the store's faults, for whoever monitors the server. */
export class Health {
  #writesFailing = false;
  /** Damage does not mend itself, so it is reported until a restart. */
  #damaged = false;

  constructor(private readonly room: () => Record<'disk-full' | 'storage-limit', boolean>) {}

  failed(fault: Fault): void {
    this.#damaged ||= fault === 'damaged';
    this.#writesFailing ||= fault === 'failed' || fault === 'unknown';
  }

  wrote(): void {
    this.#writesFailing = false;
  }

  get troubles(): Trouble[] {
    const present = {
      ...this.room(),
      'writes-failing': this.#writesFailing,
      damaged: this.#damaged,
    };
    return troubles.filter((trouble) => present[trouble]);
  }
}
