import { touchEvery } from '../store/store.ts';
import type { TableServices } from './types.ts';

const day = 86_400_000;
/** Deleting a few at a time lets other tables play in between. */
const batch = 10;

/** Records which tables are in use and, if the operator has set an age, deletes those that have not been for longer. */
export class Retention {
  #cancel: () => void;
  #running: Promise<void>;
  #closed = false;

  constructor(
    private readonly services: TableServices,
    private readonly openTables: () => string[],
  ) {
    this.#running = this.#deleteIdle();
    this.#cancel = this.#schedule();
  }

  /** Every server does this, because any other may be the one that deletes. A failure keeps nobody out. */
  async touch(table: string): Promise<void> {
    const { store, clock, log } = this.services;
    await store.touch(table, clock.now()).catch((error) => log.warn({ error, table }, 'could not record a visit'));
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#cancel();
    await this.#running;
  }

  #schedule(): () => void {
    return this.services.clock.after(touchEvery, () => {
      this.#cancel = this.#schedule();
      this.#running = this.#running.then(async () => {
        for (const table of this.openTables()) if (!this.#closed) await this.touch(table);
        await this.#deleteIdle();
      });
    });
  }

  async #deleteIdle(): Promise<void> {
    const { config, store, clock, log } = this.services;
    if (config.deleteIdleAfter === null) return;
    // The recorded time may be behind the last visit, and no table may go early.
    const since = clock.now() - config.deleteIdleAfter * day - 2 * touchEvery;
    try {
      while (!this.#closed) {
        const deleted = await store.removeUnused(since, batch);
        for (const table of deleted) log.info({ table }, 'idle table deleted');
        if (deleted.length < batch) return;
      }
    } catch (error) {
      log.error({ error }, 'idle tables could not be deleted');
    }
  }
}
