import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, errorMessage, Problem } from '../../problem.ts';
import { StoreError } from '../store.ts';
import { Database } from './database.ts';
import { migrate } from './schema.ts';

export const databaseFile = (folder: string): string => join(folder, 'rodada.db');

/** For commands that read a data folder, and must not create one where a name was mistyped. */
export function existingDatabase(folder: string): string {
  if (existsSync(databaseFile(folder))) return databaseFile(folder);
  throw new Problem(`There are no tables in ${folder}. Name the server's folder with --data.`);
}

function plainly(error: unknown, folder: string): Problem {
  if (error instanceof Problem) return error;
  const cause = error instanceof StoreError ? error.cause : error;
  const reason =
    errorCode(cause) === 'SQLITE_BUSY'
      ? `Another Rodada server is using ${folder}. Stop it`
      : `Cannot keep tables in ${folder} (${errorMessage(cause)}). Put that right`;
  return new Problem(`${reason}, or choose another folder with --data.`);
}

/** Opens a data folder's database for one server alone. */
export function claimFolder(folder: string): { database: Database; release(): void } {
  let lock: Database | undefined;
  let database: Database | undefined;
  function release(): void {
    database?.close();
    lock?.close();
  }

  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // The system frees this lock however the process ends. It has its own file, so that backups can read the tables.
    lock = new Database(join(folder, 'server.lock'));
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    database = new Database(databaseFile(folder));
    database.exec('PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
    migrate(database, databaseFile(folder));
    database.exec('PRAGMA journal_mode = WAL');
    return { database, release };
  } catch (error) {
    release();
    throw plainly(error, folder);
  }
}
