import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { errorMessage, Problem } from '../../problem.ts';
import { StoreError } from '../store.ts';
import { Database } from './database.ts';
import { databaseFile, existingDatabase } from './folder.ts';
import { checkFormat } from './schema.ts';

function withDatabase<T>(file: string, use: (database: Database) => T): T {
  const database = new Database(file);
  try {
    database.exec('PRAGMA busy_timeout = 10000');
    return use(database);
  } finally {
    database.close();
  }
}

/** `to` appears only once it is whole, checked and on disk. Returns the number of tables in it. */
function copy(from: string, to: string): number {
  const partial = `${to}.${process.pid}.partial`;
  let descriptor: number | undefined;
  try {
    // It holds invitations and the secrets behind the dice, so only its owner may read it.
    descriptor = openSync(partial, 'wx', 0o600);
    withDatabase(from, (database) => {
      if (checkFormat(database, from) === 0) throw new Problem(`${from} is not a Rodada database.`);
      database.run('VACUUM INTO ?', [partial]);
    });
    const tables = withDatabase(partial, (database) => {
      if (database.value('PRAGMA integrity_check') !== 'ok') throw new Problem(`${from} is damaged.`);
      return Number(database.value('SELECT count(*) FROM tables'));
    });
    fsyncSync(descriptor);
    renameSync(partial, to);
    return tables;
  } catch (error) {
    if (descriptor !== undefined) rmSync(partial, { force: true });
    if (error instanceof Problem) throw error;
    throw new Problem(
      `Cannot copy ${from} to ${to}: ${errorMessage(error instanceof StoreError ? error.cause : error)}.`,
    );
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Reads one moment of the database, without holding up a server that is writing to it. */
export function backUp(folder: string, file: string): number {
  if (existsSync(file)) throw new Problem(`${file} exists already. Choose another name.`);
  return copy(existingDatabase(folder), file);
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
  return copy(file, target);
}
