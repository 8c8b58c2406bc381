import type { Cell } from '../rows.ts';
import { hasFault } from '../store.ts';
import type { Database } from './database.ts';

/**
 * Adds each entry whose table is still as its server last saw it. A table that another server has locked is passed
 * over, so that it holds up no other.
 */
const addEntries = `
  WITH given (table_id, key_version, seq, at, seat, command_id, starts_fight, json) AS (
    SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[], $5::text[], $6::text[], $7::smallint[], $8::text[])
  ), free AS MATERIALIZED (
    SELECT id FROM rodada.tables WHERE id = ANY($1) FOR UPDATE SKIP LOCKED
  ), moved AS (
    UPDATE rodada.tables SET head = given.seq, bytes = bytes + octet_length(given.json)
    FROM given JOIN free ON free.id = given.table_id
    WHERE tables.id = given.table_id AND tables.head = given.seq - 1 AND tables.key_version = given.key_version
    RETURNING given.*
  )
  INSERT INTO rodada.entries SELECT table_id, seq, at, seat, command_id, starts_fight, json FROM moved RETURNING table_id`;

interface Job {
  row: Cell[];
  resolve(isIn: boolean): void;
  reject(error: unknown): void;
}

/** Commits many tables' entries in one statement. While one is under way, the next gathers. */
export class GroupCommit {
  #waiting: Job[] = [];
  #isBusy = false;

  constructor(private readonly database: Database) {}

  /** False if it was not written, for whatever reason. The table's lock then finds out which. */
  add(table: string, keyVersion: number, entryRow: Cell[]): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row: [table, keyVersion, ...entryRow], resolve, reject });
      if (this.#isBusy) return;
      this.#isBusy = true;
      setImmediate(() => void this.#flush());
    });
  }

  async #flush(): Promise<void> {
    for (let jobs = this.#waiting.splice(0); jobs[0]; jobs = this.#waiting.splice(0)) {
      const rows = jobs.map(({ row }) => row);
      const columns = jobs[0].row.map((_, column) => rows.map((row) => row[column] ?? null));
      try {
        const written = new Set((await this.database.commitOne(addEntries, columns)).map(String));
        for (const { row, resolve } of jobs) resolve(written.has(String(row[0])));
      } catch (error) {
        for (const { resolve, reject } of jobs) {
          if (hasFault(error, 'unknown')) reject(error);
          else resolve(false);
        }
      }
    }
    this.#isBusy = false;
  }
}
