import { randomBytes } from 'node:crypto';
import { appendFileSync, rmSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Enough to empty a write-ahead log of the usual length, and then to delete a few rows at a time. */
const reserveBytes = 6 * 1024 * 1024;
const fewestFree = 1024 * 1024;

/** Deleting rows is writing too. This file holds the room for it, should the disk fill up. */
export class Reserve {
  readonly #file: string;

  constructor(private readonly folder: string) {
    this.#file = join(folder, 'reserve');
  }

  get #free(): number {
    try {
      const { bavail, bsize } = statfsSync(this.folder);
      return bavail * bsize;
    } catch {
      return Infinity;
    }
  }

  get isDiskFull(): boolean {
    return this.#free < fewestFree;
  }

  /** It takes no more than half of what there is, and the rest once there is room. */
  fill(): void {
    if (this.isDiskFull) return;
    try {
      const held = statSync(this.#file, { throwIfNoEntry: false })?.size ?? 0;
      const wanted = Math.min(reserveBytes, Math.floor((held + this.#free) / 2));
      // Zeros would take no room on a disk that compresses.
      if (wanted > held) appendFileSync(this.#file, randomBytes(wanted - held));
    } catch {
      this.release();
    }
  }

  release(): void {
    rmSync(this.#file, { force: true });
  }
}
