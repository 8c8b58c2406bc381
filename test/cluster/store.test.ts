import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { checkpointEvery } from '../../server/tables/history.ts';
import { gather, say, texts, wholeLog } from '../server/support.ts';
import { sql } from '../support/postgres.ts';
import { ManualClock, startTestServer } from '../support/server.ts';
import { storeContract } from '../support/store-contract.ts';
import { comesBack, deafServer, openStore, splitDuel, usePostgres } from './support.ts';

const postgres = usePostgres();

storeContract('PostgreSQL', async () => {
  const url = await postgres().createDatabase();
  return () => openStore(url);
});

test('eight stores open an empty database at once', async () => {
  const url = await postgres().createDatabase();
  await Promise.all(Array.from({ length: 8 }, () => openStore(url)));
  expect(await sql(url, 'SELECT version FROM rodada.format')).toEqual([{ version: 4 }]);
});

test('a commit waits for the disk even where the database is set not to', async () => {
  const url = await postgres().createDatabase();
  await sql(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET synchronous_commit = off`);
  const store = await openStore(url);
  expect(await store['query']('SHOW synchronous_commit')).toEqual([['on']]);
});

test('a replaced key is refused by the very next command, on a server that has not been told', async () => {
  const url = await postgres().createDatabase();
  const [one, two] = [await deafServer(url), await deafServer(url)];
  const { table, path, keys } = await gather(one);
  const bia = await two.connect(table, keys.bia);
  await bia.do(say('before'));
  await one.request('POST', `${path}/seats/s3/key`, { key: keys.gm });
  expect(await bia.send(say('after'))).toMatchObject({ code: 'key-replaced' });
});

test('the poll finds what no notice announced', async () => {
  const url = await postgres().createDatabase();
  const mute = await openStore(url);
  mute['peers'].tell = () => undefined;
  const [one, two] = [await startTestServer({ store: mute }), await startTestServer({ databaseUrl: url })];
  const { path, keys, ana, bia, spectator } = await splitDuel(one, two);
  await ana.do(say('unannounced'));
  expect((await bia.event('said')).text).toBe('unannounced');
  await one.request('POST', `${path}/keys/spectator`, { key: keys.gm });
  expect((await spectator.until(({ dismissed }) => dismissed)).code).toBe('key-replaced');
  await one.request('DELETE', path, { key: keys.gm });
  expect((await bia.until(({ dismissed }) => dismissed)).code).toBe('table-deleted');
});

test('notices alone carry entries, the roster and keys, with no poll', async () => {
  const url = await postgres().createDatabase();
  const start = async () => startTestServer({ store: await openStore(url, { poll: 2 ** 30, presence: 2 ** 30 }) });
  const [one, two] = [await start(), await start()];
  const { path, keys, ana, spectator } = await splitDuel(one, two);
  ana.close();
  await spectator.until(({ presence }) => presence?.online.join() === 's1,s3');
  await one.request('POST', `${path}/keys/spectator`, { key: keys.gm });
  expect((await spectator.until(({ dismissed }) => dismissed)).code).toBe('key-replaced');
});

test('the time that a table stood empty is given back once, though two servers wake it', async () => {
  const url = await postgres().createDatabase();
  const clock = new ManualClock();
  const first = await startTestServer({ databaseUrl: url, clock });
  const { table, keys } = await splitDuel(first, first, { timer: 30 });
  clock.advance(20_000);
  await (await first.connect(table, keys.gm)).do(say('ten seconds left'));
  await first.stop();
  clock.advance(5_000);

  const [one, two] = [await deafServer(url, clock), await deafServer(url, clock)];
  for (const server of [one, two]) {
    // As when both people arrive before either server has shared its roster.
    server.running.services.store.sharePresence = async () => undefined;
    await server.connect(table, keys.spectator);
  }
  await one.connect(table, keys.ana);
  const bia = await two.connect(table, keys.bia);
  expect((bia.view.clock?.deadline ?? 0) - clock.now()).toBe(10_000);
});

test('taking a seat on a server that has not seen the table does not move a running timer', async () => {
  const url = await postgres().createDatabase();
  const clock = new ManualClock();
  const [one, two] = [await startTestServer({ databaseUrl: url, clock }), await deafServer(url, clock)];
  const { table, gm } = await splitDuel(one, one, { timer: 30 });
  const { deadline } = gm.view.clock ?? {};
  await expect.poll(() => two.running.services.store.presenceElsewhere(table.id)).toMatchObject({ watching: 1 });
  clock.advance(20_000);
  await two.join(table, 'Caio');
  await gm.until(({ view }) => Object.keys(view.seats).length === 4);
  expect(gm.view.clock?.deadline).toBe(deadline);
});

test('a server that remembers more than the database holds starts again from the database', async () => {
  const url = await postgres().createDatabase();
  const server = await startTestServer({ databaseUrl: url });
  const table = await server.createTable();
  const gm = await server.connect(table, table.keys.gm, comesBack);
  await gm.do(say('lost with the old disk'));
  await sql(url, 'DELETE FROM rodada.entries WHERE seq = 2; UPDATE rodada.tables SET head = 1');
  expect(await gm.send(say('refused'))).toMatchObject({ code: 'retry' });
  await gm.until(({ snapshots }) => snapshots.length === 2);
  expect(await gm.do(say('again'))).toBe(2);
});

test.each([true, false])('a connection cut at the commit (written: %s) means retry, and one entry', async (written) => {
  const url = new URL(await postgres().createDatabase());
  let armed = false;
  const relay = createServer((near) => {
    const far = connect(postgres().port, '127.0.0.1');
    for (const socket of [near, far]) socket.on('error', () => undefined);
    far.pipe(near);
    near.on('close', () => far.end());
    near.on('data', (bytes) => {
      const cut = armed && bytes.includes('COMMIT');
      if (!cut || written) far.write(bytes);
      if (!cut) return;
      armed = false;
      far.unpipe(near).resume();
      far.end().once('close', () => near.destroy());
    });
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => void relay.close());
  url.port = String((relay.address() as AddressInfo).port);

  const server = await startTestServer({ databaseUrl: url.href });
  const table = await server.createTable();
  const gm = await server.connect(table, table.keys.gm, comesBack);
  const line = { id: 'in-doubt', ...say('once') };
  armed = true;
  expect(await gm.send(line)).toMatchObject({ code: 'retry' });
  await gm.until(({ snapshots }) => snapshots.length === 2);
  expect([gm.seq, await gm.do(line)]).toEqual([written ? 2 : 1, 2]);
  expect(texts(await wholeLog(server, table.id, table.keys.gm))).toEqual(['once']);
});

test('a damaged table is refused, and its GM can delete it', async () => {
  const url = await postgres().createDatabase();
  const server = await startTestServer({ databaseUrl: url });
  const { path, keys, gm } = await gather(server);
  await Promise.all(Array.from({ length: checkpointEvery }, () => gm.send(say('…'))));
  await server.stop();
  await sql(url, `UPDATE rodada.checkpoints SET json = '{'`);
  await server.start();
  expect((await server.get(path, keys.gm)).body.code).toBe('table-damaged');
  expect((await server.request('DELETE', path, { key: keys.ana })).status).toBe(403);
  expect((await server.request('DELETE', path, { key: keys.gm })).status).toBe(204);
  expect(await sql(url, 'SELECT FROM rodada.entries')).toEqual([]);
});
