import type { Cell } from './rows.ts';

export type Statement = [sql: string, values: Cell[]];
export type Read = (sql: string, values: Cell[]) => Promise<unknown[][]>;

/** Runs SQL that both databases understand. It is written as for PostgreSQL, with `$1` and the `rodada.` schema. */
export interface Sql {
  read: Read;
  /** One statement that writes and has `RETURNING`. */
  take: Read;
  /** All in one commit. */
  write(...statements: Statement[]): Promise<void>;
  /** The same, but only if `guard`, which runs first in that commit, returns a row. */
  writeIf(guard: Statement, statements: Statement[]): Promise<boolean>;
}
