import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUp, restore, salvage } from '../../server/store/sqlite/backup.ts';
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

const page = 4096;

/** Overwrites the page that holds this byte. */
function spoil(file: string, at: number) {
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, Buffer.alloc(page, 0xff), 0, page, at - (at % page));
  closeSync(descriptor);
}

/** Spoils the first page of these indexes or SQL tables, through which all their rows are found. */
async function stopAndSpoil(server: InProcessServer, names: string[]) {
  const roots = names.map((name) =>
    databaseOf(server).value('SELECT rootpage FROM sqlite_schema WHERE name = ?', [name]),
  );
  await server.stop();
  for (const root of roots) spoil(fileOf(server), (Number(root) - 1) * page);
}

async function salvaged({ config }: InProcessServer) {
  const data = tempFolder();
  const { lost } = salvage(config.data, join(data, 'rodada.db'));
  return { lost, server: await startTestServer({ data }) };
}

test('a corrupt page is named, costs one table, and blocks neither deleting it nor saving the others', async () => {
  const server = await startTestServer();
  const [healthy, hit] = [await talkedAt(server, 'fine', 30), await talkedAt(server, 'doomed '.repeat(50), 45)];
  await server.stop();
  const marker = readFileSync(fileOf(server)).indexOf('"seq":30,"at"', readFileSync(fileOf(server)).indexOf('doomed'));
  spoil(fileOf(server), marker);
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

test.each([
  ['entries_by_command'],
  ['sqlite_autoindex_entries_1'],
  ['entries_by_command', 'sqlite_autoindex_entries_1'],
  ['sqlite_autoindex_checkpoints_1', 'sqlite_autoindex_portraits_1'],
  ['checkpoints'],
])('damage to %s costs salvage no table, %#', async (...names) => {
  const server = await startTestServer();
  const table = await talkedAt(server, 'fine', 55);
  await table.gm.do({ type: 'roll', expression: 'd6' });
  const before = await server.connect(table, table.keys.gm);
  await stopAndSpoil(server, names);

  const saved = await salvaged(server);
  const after = await saved.server.connect(table, table.keys.gm);
  expect([saved.lost, after.seq, after.snapshots[0].commitment]).toEqual([[], 57, before.snapshots[0].commitment]);
});

test('salvage leaves out an imported table that has lost the start of its dice chain', async () => {
  const server = await startTestServer();
  const { path, keys } = await talkedAt(server, 'fine', 3);
  const { body } = await server.get(`${path}/archive`, keys.gm);
  const imported = (await server.request('POST', '/api/tables/import', { body })).body;
  await stopAndSpoil(server, ['checkpoints']);
  const saved = await salvaged(server);
  expect([saved.lost, databaseOf(saved.server).value('SELECT count(*) FROM entries')]).toEqual([[imported.id], 4]);
});

test('salvage saves the tables before the cut in a file that has lost its end', async () => {
  const server = await startTestServer();
  const [early, late] = [await talkedAt(server, 'fine', 3), await talkedAt(server, 'x'.repeat(10_000), 5)];
  await server.stop();
  truncateSync(fileOf(server), statSync(fileOf(server)).size - 3 * page);
  const saved = await salvaged(server);
  expect([saved.lost, (await saved.server.connect(early, early.keys.gm)).seq]).toEqual([[late.id], 4]);
});

// Windows can neither rename nor remove a file that is open.
test.runIf(process.platform === 'linux')(
  'a copy is closed before it gets its name, and one that failed too',
  async () => {
    const server = await startTestServer();
    await talkedAt(server, 'fine', 3);
    const openIn = (folder: string) =>
      readdirSync('/proc/self/fd')
        .map((descriptor) => `/proc/self/fd/${descriptor}`)
        .flatMap((link) => (existsSync(link) ? readlinkSync(link) : []))
        .filter((file) => file.startsWith(realpathSync(folder)));
    const [backups, restored, saved, failed] = Array.from({ length: 4 }, tempFolder);

    backUp(server.config.data, join(backups, 'backup.db'));
    expect(openIn(backups)).toEqual([]);
    restore(join(backups, 'backup.db'), restored);
    expect(openIn(restored)).toEqual([]);
    salvage(server.config.data, join(saved, 'saved.db'));
    expect(openIn(saved)).toEqual([]);
    expect(openIn(server.config.data)).not.toEqual([]);

    await stopAndSpoil(server, ['tables']);
    expect(() => salvage(server.config.data, join(failed, 'saved.db'))).toThrow('list of tables');
    expect([openIn(failed), readdirSync(failed)]).toEqual([[], []]);
  },
);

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

test.each(['its GM', 'its age'])('on a full disk, %s deletes a table in the room of the reserve', async (cause) => {
  const server = await startTestServer();
  const { path, keys } = await talkedAt(server, 'chat', 5);
  const hasReserve = () => readdirSync(server.config.data).includes('reserve');
  const database = databaseOf(server);
  const run = database.run.bind(database);
  vi.spyOn(database, 'run').mockImplementation((sql, values) => {
    if (sql !== 'COMMIT' || !hasReserve()) return run(sql, values);
    throw new StoreError('failed', Object.assign(new Error(), { code: 'SQLITE_FULL' }));
  });
  if (cause === 'its age') await server.running.services.store.removeUnused(Number.MAX_SAFE_INTEGER, 10);
  else expect((await server.request('DELETE', path, { key: keys.gm })).status).toBe(204);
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
  const unused = await startTestServer();
  await unused.stop();
  expect(statSync(fileOf(server)).size).toBeLessThanOrEqual(statSync(fileOf(unused)).size);
});

test('a commit asks the drive itself to flush', async () => {
  expect(databaseOf(await startTestServer()).value('PRAGMA fullfsync')).toBe(1);
});
