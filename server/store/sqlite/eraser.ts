import { besideDeletion, isUnused } from '../beside-journal.ts';
import { hasFault } from '../store.ts';
import type { Database } from './database.ts';
import type { GroupCommit } from './group-commit.ts';
import type { Reserve } from './reserve.ts';
import { inSqlite, runAll } from './sql.ts';

/** Steps from one table's rows to the next one's, without reading those between. */
const withoutTable = (part: string): string => `
  WITH RECURSIVE owners (id) AS (
    SELECT min(table_id) FROM ${part}
    UNION ALL
    SELECT (SELECT min(table_id) FROM ${part} WHERE table_id > owners.id) FROM owners WHERE id IS NOT NULL
  )
  SELECT id FROM owners WHERE id IS NOT NULL AND id NOT IN (SELECT id FROM tables)`;

/** How many rows of each part go in one commit. */
const bulkyParts = { portraits: 10, checkpoints: 10, entries: 200 };
const pagesPerCommit = 200;

/** Deletes tables in small commits, so that other tables play on and so that it works on a full disk. */
export class Eraser {
  constructor(
    private readonly database: Database,
    private readonly writes: GroupCommit,
    private readonly reserve: Reserve,
  ) {}

  /** The table is gone from the first commit. Rows in a damaged part of the file have to stay. */
  async erase(table: string): Promise<void> {
    await this.#write(() => {
      this.database.run('DELETE FROM keys WHERE table_id = ?', [table]);
      this.database.run('DELETE FROM tables WHERE id = ?', [table]);
      runAll(this.database, besideDeletion(table));
    });
    for (const [part, rows] of Object.entries(bulkyParts)) await this.#unlessDamaged(this.#empty(part, table, rows));
    await this.#unlessDamaged(this.#shrink());
    this.emptyWriteAheadLog();
    this.reserve.fill();
  }

  /** They stop existing in the commit that chooses them, so that none is opened in between. `erase` does the rest. */
  async unlistUnused(since: number, most: number): Promise<string[]> {
    let tables: string[] = [];
    await this.#write(() => {
      tables = this.database
        .rows(inSqlite(`SELECT id FROM tables WHERE ${isUnused} LIMIT $2`), [since, most])
        .map(String);
      for (const table of tables) this.database.run('DELETE FROM tables WHERE id = ?', [table]);
    });
    return tables;
  }

  /** Clears away the rows of any table whose making or deleting a crash cut short. */
  async eraseLeftovers(): Promise<void> {
    const tables = Object.keys(bulkyParts).flatMap((part) => this.database.rows(withoutTable(part)).map(String));
    for (const table of new Set(tables)) await this.erase(table);
  }

  /** Leaves all data in the main file, and no deleted text beside it. */
  emptyWriteAheadLog(): void {
    try {
      this.database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // All is committed already, and SQLite's next checkpoint does the same work.
    }
  }

  async #empty(part: string, table: string, most: number): Promise<void> {
    const sql = `DELETE FROM ${part} WHERE rowid IN (SELECT rowid FROM ${part} WHERE table_id = ? LIMIT ?)`;
    for (let deleted = 1; deleted > 0;) {
      await this.#write((short) => (deleted = this.database.run(sql, [table, short ? Math.ceil(most / 50) : most])));
    }
  }

  /** Gives the freed pages back to the disk. */
  async #shrink(): Promise<void> {
    const free = (): number => Number(this.database.value('PRAGMA freelist_count'));
    for (let before = Infinity; free() > 0 && free() < before;) {
      before = free();
      await this.#write(() => this.database.exec(`PRAGMA incremental_vacuum(${pagesPerCommit})`));
    }
  }

  /** A write that finds no room is tried again, smaller, in the room of the reserve. */
  async #write(write: (short: boolean) => unknown): Promise<void> {
    try {
      await this.writes.add(() => write(false));
    } catch (error) {
      if (!hasFault(error, 'failed')) throw error;
      this.reserve.release();
      this.emptyWriteAheadLog();
      await this.writes.add(() => write(true));
      this.emptyWriteAheadLog();
    }
  }

  async #unlessDamaged(work: Promise<void>): Promise<void> {
    await work.catch((error: unknown) => {
      if (!hasFault(error, 'damaged')) throw error;
    });
  }
}
