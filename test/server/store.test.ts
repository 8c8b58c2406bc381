import { copyFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Database } from '../../server/store/sqlite/database.ts';
import { databaseFile } from '../../server/store/sqlite/folder.ts';
import { migrate, schemaSteps } from '../../server/store/sqlite/schema.ts';
import { openSqliteStore, type SqliteStore } from '../../server/store/sqlite/store.ts';
import { startTestServer, tempFolder } from '../support/server.ts';
import { storeContract } from '../support/store-contract.ts';

function open(folder: string) {
  const store = openSqliteStore(folder);
  onTestFinished(() => store.close());
  return store;
}

storeContract('SQLite', async () => {
  const folder = tempFolder();
  return async () => open(folder);
});

test('SQLite waits for the disk on every commit', () => {
  const { database } = open(tempFolder());
  expect(database.value('PRAGMA synchronous')).toBe(2);
  expect(database.value('PRAGMA journal_mode')).toBe('wal');
});

test('a later schema step runs once on the format-1 database, and whole or not at all', () => {
  const file = databaseFile(tempFolder());
  copyFileSync(databaseFile('test/fixtures/format-1'), file);
  const later = "ALTER TABLE tables ADD COLUMN motto TEXT NOT NULL DEFAULT 'none';";
  function openWith(step: string) {
    const database = new Database(file);
    try {
      migrate(database, file, [...schemaSteps, step]);
      return [database.value('PRAGMA user_version'), database.value('SELECT motto FROM tables')];
    } finally {
      database.close();
    }
  }
  expect(() => openWith(`${later} DROP TABLE nothing_such;`)).toThrow('Store fault');
  const migrated = [schemaSteps.length + 1, 'none'];
  expect([openWith(later), openWith(later)]).toEqual([migrated, migrated]);
});

test('what a crash left of an import is gone after a restart, and nothing else is', async () => {
  const server = await startTestServer();
  const tables = await Promise.all([1, 2, 3].map(() => server.createTable()));
  const [first, unfinished, last] = tables.map(({ id }) => id).sort();
  const database = () => (server.running.services.store as SqliteStore).database;
  database().run('DELETE FROM tables WHERE id = ?', [unfinished]);
  await server.restart();
  expect(database().rows('SELECT table_id FROM entries ORDER BY 1')).toEqual([[first], [last]]);
});

test.each([true, undefined, Buffer.from('x'), 'a\0b', Number.NaN])('libsql is never bound %o', (value) => {
  const { database } = open(tempFolder());
  expect(() => database.value('SELECT ?', [value as string])).toThrow('Store fault: failed');
});
