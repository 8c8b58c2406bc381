import { errorCode } from '../../problem.ts';
import { hasFault, StoreError } from '../store.ts';
import type { Database } from './database.ts';

interface Job {
  write(): void;
  resolve(): void;
  reject(error: unknown): void;
}

/** A commit that fails with one of these never got its last frame into the file. */
const cleanFailures = new Set(['SQLITE_FULL', 'SQLITE_IOERR_WRITE', 'SQLITE_BUSY']);

/** Commits the writes of one event-loop turn together, so that they share one wait for the disk. */
export class GroupCommit {
  #waiting: Job[] = [];

  constructor(private readonly database: Database) {}

  /** `write` may run twice: once with the others, and alone if that failed. */
  add(write: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ write, resolve, reject }) === 1) setImmediate(() => this.flush());
    });
  }

  flush(): void {
    const jobs = this.#waiting;
    this.#waiting = [];
    if (jobs.length > 0) this.#settle(jobs);
  }

  #settle(jobs: Job[]): void {
    try {
      this.#commit(jobs);
      for (const job of jobs) job.resolve();
    } catch (error) {
      // One table's bad write must not fail its neighbours'.
      if (jobs.length > 1 && !hasFault(error, 'unknown')) for (const job of jobs) this.#settle([job]);
      else for (const job of jobs) job.reject(error);
    }
  }

  #commit(jobs: Job[]): void {
    const { database } = this;
    let committing = false;
    try {
      database.run('BEGIN IMMEDIATE');
      for (const job of jobs) job.write();
      committing = true;
      database.run('COMMIT');
    } catch (error) {
      if (database.inTransaction) database.exec('ROLLBACK');
      const cause = error instanceof StoreError ? error.cause : error;
      throw committing && !cleanFailures.has(errorCode(cause)) ? new StoreError('unknown', cause) : error;
    }
  }
}
