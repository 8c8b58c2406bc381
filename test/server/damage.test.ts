import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUp } from '../../server/store/sqlite/backup.ts';
import { Database } from '../../server/store/sqlite/database.ts';
import { Reserve } from '../../server/store/sqlite/reserve.ts';
import type { SqliteStore } from '../../server/store/sqlite/store.ts';
import { StoreError } from '../../server/store/store.ts';
import {
  expectPlainFailure,
  type InProcessServer,
  rodada,
  spawnServer,
  startTestServer,
  tempFolder,
} from '../support/server.ts';
import { say } from './support.ts';

const databaseOf = (server: InProcessServer) => (server.running.services.store as SqliteStore).database;
const fileOf = (server: InProcessServer) => join(server.config.data, 'rodada.db');
const health = async (server: InProcessServer) => (await server.get('/healthz')).body;

async function talkedAt(server: InProcessServer, text: string, times: number) {
  const table = await server.createTable();
  const gm = await server.connect(table, table.keys.gm);
  for (let said = 0; said < times; said++) await gm.do(say(text));
  return { ...table, gm, path: `/api/tables/${table.id}` };
}

test('a corrupt page is named, costs one table, and blocks neither deleting it nor saving the others', async () => {
  const server = await startTestServer();
  const [healthy, hit] = [await talkedAt(server, 'fine', 30), await talkedAt(server, 'doomed '.repeat(50), 45)];
  await server.stop();
  const page = 4096;
  const marker = readFileSync(fileOf(server)).indexOf('"seq":30,"at"', readFileSync(fileOf(server)).indexOf('doomed'));
  const descriptor = openSync(fileOf(server), 'r+');
  writeSync(descriptor, Buffer.alloc(page, 0xff), 0, page, marker - (marker % page));
  closeSync(descriptor);
  await server.start();

  expect((await server.get(hit.path, hit.keys.gm)).body).toMatchObject({ code: 'table-damaged' });
  expect(await health(server)).toEqual({ ok: true, degraded: ['damaged'] });
  const folder = tempFolder();
  const [file, data] = [join(folder, 'saved.db'), join(folder, 'restored')];
  expectPlainFailure(['backup', file, '--data', server.config.data], 'is damaged. "rodada salvage"');
  expect(rodada('salvage', file, '--data', server.config.data).stdout).toMatch(
    `Tables: 1.\nDamaged, and left out: ${hit.id}.`,
  );
  expect((await server.request('DELETE', hit.path, { key: hit.keys.gm })).status).toBe(204);
  await server.restart();
  expect((await server.get(hit.path, hit.keys.gm)).status).toBe(401);

  expect(rodada('restore', file, '--data', data).status).toBe(0);
  const back = await (await startTestServer({ data })).connect(healthy, healthy.keys.gm);
  expect(await back.do(say('still here'))).toBe(32);
});

test.each([1, 100, 4096])('a backup that lacks its last %i bytes is not restored', async (missing) => {
  const server = await startTestServer();
  await talkedAt(server, 'a long story '.repeat(700), 3);
  const folder = tempFolder();
  const file = join(folder, 'backup.db');
  rodada('backup', file, '--data', server.config.data);
  truncateSync(file, statSync(file).size - missing);
  expectPlainFailure(['restore', file, '--data', folder], missing < 4096 ? 'cut short' : 'damaged');
  expect(readdirSync(folder)).toEqual(['backup.db']);
});

test('an emptied database file does not start as a new server', () => {
  const data = tempFolder();
  writeFileSync(join(data, 'rodada.db'), '');
  expectPlainFailure(['--port=0', '--data', data], 'is empty');
});

test('while writes fail, the health check stays up and says so, as do the metrics', async () => {
  const server = await startTestServer({ metricsPort: 0 });
  const { gm } = await talkedAt(server, '', 0);
  const metrics = async () => (await fetch(server.running.metricsUrl)).text();
  databaseOf(server).exec('PRAGMA query_only = ON');
  await gm.send(say('lost'));
  expect(await server.get('/healthz')).toMatchObject({ status: 200, body: { degraded: ['writes-failing'] } });
  expect(await metrics()).toContain('rodada_degraded{cause="writes-failing"} 1');

  databaseOf(server).exec('PRAGMA query_only = OFF');
  await gm.do(say('back'));
  expect(await health(server)).toEqual({ ok: true });
  expect(await metrics()).toContain('rodada_degraded{cause="writes-failing"} 0');
});

test('on a full disk, a table is deleted in the room of the reserve', async () => {
  const server = await startTestServer();
  const { path, keys } = await talkedAt(server, 'chat', 5);
  const hasReserve = () => readdirSync(server.config.data).includes('reserve');
  const database = databaseOf(server);
  const run = database.run.bind(database);
  vi.spyOn(database, 'run').mockImplementation((sql, values) => {
    if (sql !== 'COMMIT' || !hasReserve()) return run(sql, values);
    throw new StoreError('failed', Object.assign(new Error(), { code: 'SQLITE_FULL' }));
  });
  expect((await server.request('DELETE', path, { key: keys.gm })).status).toBe(204);
  expect([database.value('SELECT count(*) FROM entries'), hasReserve()]).toEqual([0, true]);
});

test.each([
  ['a server starts', (data: string) => startTestServer({ data })],
  ['a backup is made', (data: string) => backUp(data, join(tempFolder(), 'backup.db'))],
])('on a disk that filled while nothing ran, %s in the room of the reserve', async (_, open) => {
  const stopped = await spawnServer();
  await stopped.createTable();
  await stopped.kill('SIGTERM');
  const files = () => readdirSync(stopped.data);
  const isFull = () => files().includes('reserve') && !files().includes('rodada.db-shm');
  const disk = vi.spyOn(Reserve.prototype, 'isDiskFull', 'get').mockImplementation(isFull);
  const exec = Database.prototype.exec;
  const sqlite = vi.spyOn(Database.prototype, 'exec').mockImplementation(function (this: Database, sql) {
    if (isFull() && !sql.includes('BEGIN EXCLUSIVE')) throw new StoreError('failed', new Error('disk I/O error'));
    exec.call(this, sql);
  });
  onTestFinished(() => [disk, sqlite].forEach((spy) => spy.mockRestore()));
  expect(isFull()).toBe(true);
  expect(await open(stopped.data)).toBeTruthy();
});

test('a reserve that was made small grows once there is room', async () => {
  const server = await startTestServer();
  const { path, keys } = await talkedAt(server, '', 0);
  const file = join(server.config.data, 'reserve');
  const { size } = statSync(file);
  truncateSync(file, 1000);
  await server.request('DELETE', path, { key: keys.gm });
  expect(statSync(file).size).toBe(size);
});

test('a deleted table gives its space back, also in a file from before files could shrink', async () => {
  const server = await startTestServer();
  const { path, keys } = await talkedAt(server, 'x'.repeat(10_000), 100);
  await server.stop();
  const old = new Database(fileOf(server));
  old.exec('PRAGMA auto_vacuum = NONE; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
  old.close();
  await server.start();
  expect(statSync(fileOf(server)).size).toBeGreaterThan(1_000_000);
  await server.request('DELETE', path, { key: keys.gm });
  expect(statSync(fileOf(server)).size).toBeLessThan(100_000);
});

test('a commit asks the drive itself to flush', async () => {
  expect(databaseOf(await startTestServer()).value('PRAGMA fullfsync')).toBe(1);
});
