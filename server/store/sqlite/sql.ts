import type { Sql, Statement } from '../sql.ts';
import type { Database } from './database.ts';
import type { GroupCommit } from './group-commit.ts';

export const inSqlite = (sql: string): string => sql.replaceAll('rodada.', '').replaceAll('$', '?');

/** Call it inside a commit. */
export function runAll(database: Database, statements: Statement[]): void {
  for (const [sql, values] of statements) database.run(inSqlite(sql), values);
}

export const sqlOn = (database: Database, writes: GroupCommit): Sql => ({
  read: async (sql, values) => database.rows(inSqlite(sql), values),
  async take(sql, values) {
    let rows: unknown[][] = [];
    await writes.add(() => (rows = database.rows(inSqlite(sql), values)));
    return rows;
  },
  async writeIf([sql, values], statements) {
    let holds = false;
    await writes.add(() => {
      holds = database.rows(inSqlite(sql), values).length > 0;
      if (holds) runAll(database, statements);
    });
    return holds;
  },
  write: (...statements) => writes.add(() => runAll(database, statements)),
});
