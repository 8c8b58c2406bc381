import { createRequire } from 'node:module';
import type Libsql from 'libsql';
import { errorCode } from '../../problem.ts';
import type { Cell } from '../rows.ts';
import { StoreError } from '../store.ts';

// Where it has no binary, an `import` would also throw where nothing can catch it, and bury the plain message.
const Connection: typeof Libsql = createRequire(import.meta.url)('libsql');

/** libsql aborts the process when it is bound anything else, and cuts a string at its first NUL. */
function checked(values: Cell[]): Cell[] {
  for (const value of values) {
    const safe = typeof value === 'string' ? !value.includes('\0') : value === null || Number.isFinite(value);
    if (!safe) throw new TypeError('SQLite takes only finite numbers, null and strings without NUL');
  }
  return values;
}

/** The one way to libsql: it checks what is bound, keeps prepared statements and throws `StoreError`s. */
export class Database {
  readonly #connection: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement<[Cell[]]>>();

  constructor(file: string) {
    this.#connection = new Connection(file);
  }

  get inTransaction(): boolean {
    return this.#connection.open && this.#connection.inTransaction;
  }

  exec(sql: string): void {
    this.#attempt(() => this.#connection.exec(sql));
  }

  /** Returns how many rows it changed. */
  run(sql: string, values: Cell[] = []): number {
    return this.#attempt(() => this.#prepared(sql, false).run(checked(values))).changes;
  }

  /** The first column of the first row, or null. */
  value(sql: string, values: Cell[] = []): unknown {
    const row = this.#attempt(() => this.#prepared(sql, true).get(checked(values)));
    return Array.isArray(row) ? row[0] : null;
  }

  rows(sql: string, values: Cell[] = []): unknown[][] {
    return this.#attempt(() => this.#prepared(sql, true).all(checked(values))).filter(Array.isArray);
  }

  close(): void {
    this.#statements.clear();
    // libsql keeps the connection, and with it a transaction's locks, for as long as any statement is in memory.
    if (this.inTransaction) this.#connection.exec('ROLLBACK');
    if (this.#connection.open) this.#connection.close();
  }

  #prepared(sql: string, reads: boolean): Libsql.Statement<[Cell[]]> {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#connection.prepare<[Cell[]]>(sql);
      if (reads) statement.raw();
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  #attempt<T>(call: () => T): T {
    try {
      if (!this.#connection.open) throw new Error('The database is closed');
      return call();
    } catch (error) {
      // A statement that failed may be left half run.
      this.#statements.clear();
      throw new StoreError(errorCode(error).startsWith('SQLITE_CORRUPT') ? 'damaged' : 'failed', error);
    }
  }
}
