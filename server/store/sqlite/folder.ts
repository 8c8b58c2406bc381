import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, errorMessage, Problem } from '../../problem.ts';
import { hasFault, StoreError } from '../store.ts';
import { Database } from './database.ts';
import { Reserve } from './reserve.ts';
import { migrate } from './schema.ts';

export const databaseFile = (folder: string): string => join(folder, 'rodada.db');

/** For commands that read a data folder, and must not create one where a name was mistyped. */
export function existingDatabase(folder: string): string {
  if (existsSync(databaseFile(folder))) return databaseFile(folder);
  throw new Problem(`There are no tables in ${folder}. Name the server's folder with --data.`);
}

/** Even to read a closed database, SQLite makes a small file beside it. A server then fills the reserve again. */
export function makeRoomToOpen(folder: string): void {
  const reserve = new Reserve(folder);
  if (reserve.isDiskFull && !existsSync(`${databaseFile(folder)}-shm`)) reserve.release();
}

function plainly(error: unknown, folder: string): Problem {
  if (error instanceof Problem) return error;
  if (hasFault(error, 'damaged')) {
    return new Problem(`${databaseFile(folder)} is damaged. Restore a backup, or try "rodada salvage".`);
  }
  const cause = error instanceof StoreError ? error.cause : error;
  const reason =
    errorCode(cause) === 'SQLITE_BUSY'
      ? `Another Rodada server is using ${folder}. Stop it`
      : `Cannot keep tables in ${folder} (${errorMessage(cause)}). Put that right`;
  return new Problem(`${reason}, or choose another folder with --data.`);
}

/** SQLite takes an empty file for a new database, which would hide that a copy or a full disk has lost the tables. */
function refuseEmptied(file: string): void {
  if (statSync(file, { throwIfNoEntry: false })?.size !== 0) return;
  throw new Problem(
    `${file} is empty, so its tables are lost. Restore a backup, or delete the file to start with none.`,
  );
}

/** A file gives space back only if it is set up to. One that is not is rewritten, which may have to wait for room. */
function allowShrinking(database: Database): void {
  try {
    if (database.value('PRAGMA auto_vacuum') === 0)
      database.exec('PRAGMA auto_vacuum = INCREMENTAL; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
  } catch {
    // It works as it is, and the next start tries again.
  }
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
    refuseEmptied(databaseFile(folder));
    makeRoomToOpen(folder);
    database = new Database(databaseFile(folder));
    // Without `fullfsync`, macOS reports a write as done while the drive still holds it in its cache.
    database.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON');
    migrate(database, databaseFile(folder));
    allowShrinking(database);
    database.exec('PRAGMA journal_mode = WAL');
    return { database, release };
  } catch (error) {
    release();
    throw plainly(error, folder);
  }
}
