import { expect, onTestFinished, test } from 'vitest';
import { openSqliteStore } from '../../server/store/sqlite/store.ts';
import { tempFolder } from '../support/server.ts';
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

test.each([true, undefined, Buffer.from('x'), 'a\0b', Number.NaN])('libsql is never bound %o', (value) => {
  const { database } = open(tempFolder());
  expect(() => database.value('SELECT ?', [value as string])).toThrow('Store fault: failed');
});
