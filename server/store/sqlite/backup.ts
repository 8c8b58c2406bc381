import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { errorMessage, Problem } from '../../problem.ts';
import { hasFault, StoreError } from '../store.ts';
import { Database } from './database.ts';
import { databaseFile, existingDatabase, makeRoomToOpen } from './folder.ts';
import { rescueCommunities, rescueTable, rescueTheRest } from './rescue.ts';
import { checkFormat, schemaSteps } from './schema.ts';

function withDatabase<T>(file: string, use: (database: Database) => T): T {
  const database = new Database(file);
  try {
    database.exec('PRAGMA busy_timeout = 10000');
    return use(database);
  } finally {
    database.close();
  }
}

/**
 * libsql holds a connection's file until its statements are collected, and Windows can then neither rename nor remove
 * it. A file that is attached to another connection is let go at once.
 */
function withAttached<T>(database: Database, file: string, use: () => T): T {
  database.run('ATTACH ? AS copy', [file]);
  try {
    return use();
  } finally {
    if (database.inTransaction) database.exec('ROLLBACK');
    database.exec('DETACH copy');
  }
}

const damaged = (file: string): Problem =>
  new Problem(`${file} is damaged. "rodada salvage" saves every table of a data folder that can still be read.`);

function sync(file: string): void {
  const descriptor = openSync(file, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

type Fill = (database: Database, partial: string, format: number) => void;

/** `to` appears only once it is whole, checked and on disk. Returns the number of tables in it. */
function copy(from: string, to: string, fill: Fill, settings = ''): number {
  const partial = `${to}.${process.pid}.partial`;
  let begun = false;
  try {
    // It holds invitations and the secrets behind the dice, so only its owner may read it.
    closeSync(openSync(partial, 'wx', 0o600));
    begun = true;
    const tables = withDatabase(from, (database) => {
      if (settings) database.exec(settings);
      const format = checkFormat(database, from);
      if (format === 0) throw new Problem(`${from} is not a Rodada database.`);
      fill(database, partial, format);
      return withAttached(database, partial, () => {
        if (database.rows('PRAGMA copy.integrity_check').join() !== 'ok') throw damaged(from);
        return Number(database.rows('SELECT count(*) FROM copy.tables')[0]);
      });
    });
    sync(partial);
    renameSync(partial, to);
    return tables;
  } catch (error) {
    if (begun) rmSync(partial, { force: true });
    if (error instanceof Problem) throw error;
    if (hasFault(error, 'damaged')) throw damaged(from);
    throw new Problem(
      `Cannot copy ${from} to ${to}: ${errorMessage(error instanceof StoreError ? error.cause : error)}.`,
    );
  }
}

const whole: Fill = (database, partial) => void database.run('VACUUM INTO ?', [partial]);

function refuseToOverwrite(file: string): void {
  if (existsSync(file)) throw new Problem(`${file} exists already. Choose another name.`);
}

/** Reads one moment of the database, without holding up a server that is writing to it. */
export function backUp(folder: string, file: string): number {
  refuseToOverwrite(file);
  const from = existingDatabase(folder);
  makeRoomToOpen(folder);
  return copy(from, file, whole);
}

/** A backup of the tables whose keys and journal a damaged file still holds whole. */
export function salvage(folder: string, file: string): { saved: number; lost: string[] } {
  refuseToOverwrite(file);
  const from = existingDatabase(folder);
  makeRoomToOpen(folder);
  let lost: string[] = [];
  const fill: Fill = (database, partial, format) => {
    withDatabase(partial, (empty) =>
      empty.exec(`${schemaSteps.slice(0, format).join('')} PRAGMA user_version = ${format}`),
    );
    withAttached(database, partial, () => {
      // The copy is put on disk once, when it is whole.
      database.exec('PRAGMA copy.synchronous = OFF');
      lost = listOfTables(database, from).filter((table) => !rescueTable(database, table));
      lost.push(...rescueCommunities(database));
      rescueTheRest(database);
    });
  };
  // Without this, SQLite reads nothing of a file that has lost its last pages.
  const saved = copy(from, file, fill, 'PRAGMA writable_schema = ON');
  return { saved, lost };
}

function listOfTables(database: Database, file: string): string[] {
  try {
    return database.rows('SELECT id FROM main.tables').map(String);
  } catch (error) {
    throw hasFault(error, 'damaged')
      ? new Problem(`The list of tables in ${file} is damaged. Restore a backup.`)
      : error;
  }
}

export function restore(file: string, folder: string): number {
  if (!existsSync(file) || !statSync(file).isFile()) throw new Problem(`There is no file ${file}.`);
  const target = databaseFile(folder);
  // SQLite would play a write-ahead log that was left behind into the restored file.
  if ([target, `${target}-wal`].some(existsSync)) {
    throw new Problem(`${folder} holds tables already. Stop its server and rename it, or choose another with --data.`);
  }
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new Problem(`Cannot keep tables in ${folder} (${errorMessage(error)}).`);
  }
  return copy(file, target, (database, partial, format) => {
    // SQLite takes the missing end of a last page for zeros, and finds nothing wrong.
    if (statSync(file).size % Number(database.value('PRAGMA page_size')) !== 0) {
      throw new Problem(`${file} is cut short. Copy it again from where it came.`);
    }
    whole(database, partial, format);
  });
}
