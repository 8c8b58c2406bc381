import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import { openSqliteStore, type SqliteStore } from '../../server/store/sqlite/store.ts';
import { jsonBytes, roomOver, tallyOf } from '../../server/tables/tally.ts';
import { type Client, ManualClock, type Site, spawnServer, startTestServer } from '../support/server.ts';
import { duel, gather, say } from './support.ts';

const megabyte = 1024 ** 2;
/** 30 kB a line. */
const speech = () => say('語'.repeat(limits.textLength));
const picture = (seed: number) => Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), Buffer.alloc(60_000, seed)]);

/** Talks until it is refused, or for `most` lines. */
async function talk(client: Client, most = Infinity, between = () => {}) {
  for (let lines = 0; ; lines += 10) {
    between();
    const refused = (await Promise.all(Array.from({ length: 10 }, () => client.send(speech())))).find(({ ok }) => !ok);
    if (refused || lines + 10 >= most) return { code: refused?.code, megabytes: (lines * 30_000) / megabyte };
  }
}

const post = (site: Site, path: string, body: string | Buffer, headers = {}) =>
  fetch(site.url + path, { method: 'POST', body, headers: { 'content-type': 'application/json', ...headers } });

test('a full table has warned its GM, stays full after a restart, and opens from its own archive', async () => {
  const server = await spawnServer();
  const { table, path, keys, gm, ana, bia } = await gather(server);
  const [warnings, overheard] = [[], []];
  gm.socket.on('nearlyFull', (percent) => warnings.push(percent));
  bia.socket.on('nearlyFull', (percent) => overheard.push(percent));
  const accepted = { ...say('first'), id: 'the-first-line' };
  const answer = await ana.send(accepted);
  const upload = (seed: number) =>
    post(server, `${path}/portraits`, picture(seed), { authorization: `Bearer ${keys.gm}` });
  for (let seed = 0; seed < 50; seed++) await upload(seed);

  expect(await talk(ana)).toEqual({ code: 'table-has-no-room', megabytes: expect.closeTo(28, 0) });
  expect(await gm.send({ type: 'removeSeat', seat: bia.you.seat })).toMatchObject({ ok: true });
  expect([warnings[0], warnings.at(-1), overheard]).toEqual([80, 100, []]);
  await server.restart();
  const back = await server.connect(table, keys.ana);
  expect([await back.send(say('more')), await back.send(accepted)]).toMatchObject([
    { code: 'table-has-no-room' },
    answer,
  ]);
  expect((await upload(99)).status).toBe(409);

  const archive = (await server.get(`${path}/archive`, keys.gm)).text;
  const copies = await Promise.all([1, 2].map(async () => (await post(server, '/api/tables/import', archive)).json()));
  const { megabytes } = await talk(await server.connect(copies[0], copies[0].keys.gm));
  const grown = (await server.get(`/api/tables/${copies[0].id}/archive`, copies[0].keys.gm)).text;
  expect([megabytes > 10, Buffer.byteLength(grown) < limits.archiveBytes]).toEqual([true, true]);
  expect(await (await server.connect(copies[1], copies[1].keys.gm)).send(say('too'))).toMatchObject({ ok: true });
  expect((await server.request('DELETE', path, { key: keys.gm })).status).toBe(204);
});

test('a table from before the budgets gets its room on top of what it holds', async () => {
  const server = await startTestServer();
  const table = await server.createTable();
  await talk(await server.connect(table, table.keys.gm), 100);
  await server.stop();
  const store = openSqliteStore(server.config.data);
  store.database.exec(`UPDATE checkpoints SET json = json_remove(json, '$.tally')`);
  await store.close();

  const allowances = [];
  for (let round = 0; round < 2; round++) {
    await server.restart();
    await talk(await server.connect(table, table.keys.gm), 50);
    allowances.push((await server.running.services.store.checkpoint(table.id)).tally.allowance / megabyte);
  }
  expect(allowances).toEqual([expect.closeTo(32 + 2.9, 1), allowances[0]]);
});

test.each([
  { held: 5, entries: 10_000, room: 32 },
  { held: 30, entries: 100_000, room: 16 },
  { held: 42, entries: 162_000, room: 4 },
  { held: 44.5, entries: 1_000, room: 1.5 },
  { held: 60, entries: 200_000, room: 32 },
])('one that held $held MB gets $room MB: what its archive can still take, if any', async ({ held, entries, room }) => {
  const store = { journalBytes: async () => (held - 1) * megabyte };
  const { bytes, allowance } = await tallyOf(store, 'table', { seq: entries }, megabyte);
  expect((allowance - bytes - megabyte) / megabyte).toBe(room);
});

test('an archive of many small entries arrives with the room that its weight leaves', () => {
  const roomFor = (megabytes: number, entries: number) =>
    roomOver(megabytes * megabyte + entries * (jsonBytes(0) - 1), entries);
  expect([roomFor(42, 162_000), roomFor(49, 162_000)]).toEqual([4 * megabyte, 0]);
  expect(390_000 + roomFor(35, 390_000) / jsonBytes(0)).toBeLessThan(limits.archivePieces - limits.portraits);
});

test('an address has a budget for the hour, over all its tables', async () => {
  const clock = new ManualClock();
  const server = await startTestServer({ clock, rateLimit: true, trustProxy: 1 });
  const [first, second] = [await server.createTable(), await server.createTable()];
  const from = (table, address: string) =>
    server.connect(table, table.keys.gm, { extraHeaders: { 'x-forwarded-for': address } });
  const flood = await talk(await from(first, '192.0.2.1'), Infinity, () => clock.advance(1000));
  expect(flood).toEqual({ code: 'stored-too-much', megabytes: expect.closeTo(19.8, 0) });

  const [same, other] = [await from(second, '192.0.2.1'), await from(second, '192.0.2.2')];
  expect([await same.send(say('me')), await other.send(say('me'))]).toMatchObject([
    { code: 'stored-too-much' },
    { ok: true },
  ]);
  const headers = { authorization: `Bearer ${second.keys.gm}`, 'x-forwarded-for': '192.0.2.1' };
  expect((await post(server, `/api/tables/${second.id}/portraits`, picture(1), headers)).status).toBe(429);
  clock.advance(3_600_000);
  expect(await same.send(say('later'))).toMatchObject({ ok: true });
});

test('a server at its total takes no more until a table is deleted', async () => {
  const server = await startTestServer({ maxStorage: 2 });
  const [big, small] = [await server.createTable(), await server.createTable()];
  expect((await talk(await server.connect(big, big.keys.gm))).code).toBe('server-full');
  await server.restart();
  await expect(server.createTable()).rejects.toThrow(/507.*server-full/);
  expect((await server.get('/healthz')).body.degraded).toEqual(['storage-limit']);
  await server.request('DELETE', `/api/tables/${big.id}`, { key: big.keys.gm });
  expect(await (await server.connect(small, small.keys.gm)).send(speech())).toMatchObject({ ok: true });
  expect((await server.createTable()).id).toBeDefined();
});

test('at its total, a server seats nobody and times nobody out, and the GM can pause', async () => {
  const clock = new ManualClock();
  const server = await startTestServer({ maxStorage: 1, clock });
  const { path, keys, gm } = await duel(server, { timer: 30 });
  const big = await server.createTable();
  await talk(await server.connect(big, big.keys.gm));
  const { seq } = gm;

  clock.advance(30_000);
  const seat = await server.request('POST', `${path}/seats`, { body: { key: keys.player, name: 'Caio' } });
  expect(seat.body.code).toBe('server-full');
  const pause = (paused: boolean) => gm.send({ type: 'pause', paused });
  expect([await pause(true), await pause(true), await pause(false)]).toMatchObject([
    { ok: true, seq: seq + 1 },
    { code: 'stale' },
    { code: 'server-full' },
  ]);
});

test('an archive may not take the room that is kept for the tables under way', async () => {
  const server = await startTestServer({ maxStorage: 2 });
  const table = await server.createTable();
  const gm = await server.connect(table, table.keys.gm);
  await talk(gm, 40);
  const { text } = await server.get(`/api/tables/${table.id}/archive`, table.keys.gm);
  expect((await post(server, '/api/tables/import', text)).status).toBe(507);
  expect(await gm.send(say('on we go'))).toMatchObject({ ok: true });
});

test('with a key for new tables, making and importing take it, and guessing is cut short', async () => {
  const createKey = 'open-sesame';
  const server = await startTestServer({ createKey, rateLimit: true });
  const body = { name: 'Arena', ruleset: 'space-d20' };
  const make = (key?: string) => server.request('POST', '/api/tables', { body, key });
  const { body: table } = await make(createKey);
  await server.join(table, 'Ana');
  const archive = (await server.get(`/api/tables/${table.id}/archive`, table.keys.gm)).body;
  const open = (key?: string) => server.request('POST', '/api/tables/import', { body: archive, key });
  const answers = [await make(), await make(table.keys.gm), await open(), await open(createKey)];
  expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 201]);

  for (let guess = 0; guess < limits.wrongKeysPerMinute; guess++) await make('wrong');
  expect((await make(createKey)).status).toBe(429);
});

test.each([5, 50])('an import of %i lines whose sender has gone leaves nothing', async (lines) => {
  const server = await startTestServer();
  const table = await server.createTable();
  await talk(await server.connect(table, table.keys.gm), lines);
  const archive = (await server.get(`/api/tables/${table.id}/archive`, table.keys.gm)).text;
  const store = server.running.services.store as SqliteStore;
  const upload = request(`${server.url}/api/tables/import`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
  });
  onTestFinished(() => void upload.destroy());

  const create = store.create.bind(store);
  const created = new Promise((resolve) =>
    vi.spyOn(store, 'create').mockImplementation(async (stored) => {
      await once(upload.destroy(), 'error');
      await server.get('/healthz');
      return create(stored).finally(resolve);
    }),
  );
  upload.end(archive);
  await created;
  await expect
    .poll(() => store.database.rows('SELECT DISTINCT table_id FROM entries UNION SELECT id FROM tables'))
    .toEqual([[table.id]]);
});
