// Budgets that several servers share through one PostgreSQL.
import { expect, test } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import { checkpointEvery } from '../../server/tables/history.ts';
import { say } from '../server/support.ts';
import { sql } from '../support/postgres.ts';
import { ManualClock, type Site, startTestServer } from '../support/server.ts';
import { deafServer, openStore, rewindSchema, usePostgres } from './support.ts';

const postgres = usePostgres();

const speech = () => say('語'.repeat(limits.textLength));

test('--max-storage counts what another server stores, and what it deletes', async () => {
  const [databaseUrl, clock] = [await postgres().createDatabase(), new ManualClock()];
  const start = () => startTestServer({ databaseUrl, clock, maxStorage: 1 });
  const [one, two] = [await start(), await start()];
  const [big, small] = [await one.createTable(), await one.createTable()];
  const [talker, other] = [await one.connect(big, big.keys.gm), await two.connect(small, small.keys.gm)];
  let lines = 0;
  while ((await talker.send(speech())).ok) lines += 1;
  expect(lines).toBe(Math.ceil(1024 ** 2 / 30_300));

  const degraded = async () => (await two.get('/healthz')).body.degraded;
  clock.advance(6_000);
  await expect.poll(degraded).toEqual(['storage-limit']);
  expect(await other.send(say('no room'))).toMatchObject({ code: 'server-full' });
  await expect(two.createTable()).rejects.toThrow(/507.*server-full/);

  await one.request('DELETE', `/api/tables/${big.id}`, { key: big.keys.gm });
  clock.advance(6_000);
  await expect.poll(degraded).toBeUndefined();
  expect(await other.send(say('room'))).toMatchObject({ ok: true });
});

test('a database from before the budgets is weighed as it is upgraded', async () => {
  const databaseUrl = await postgres().createDatabase();
  const server = await startTestServer({ databaseUrl });
  const table = await server.createTable();
  const gm = await server.connect(table, table.keys.gm);
  for (let line = 0; line < checkpointEvery; line++) await gm.do(speech());
  const size = await server.running.services.store.size();
  await server.stop();
  await rewindSchema(databaseUrl, 2);
  expect([size > 1_500_000, await (await openStore(databaseUrl)).size()]).toEqual([true, size]);
});

/** A table that one picture fills, and the function that stores that picture through a server. */
async function almostFull(databaseUrl: string) {
  const server = await startTestServer({ databaseUrl });
  const table = await server.createTable();
  const gm = await server.connect(table, table.keys.gm);
  while (gm.seq < checkpointEvery) await gm.do(say('Oi'));
  await server.stop();
  await sql(databaseUrl, `UPDATE rodada.checkpoints SET json = jsonb_set(json::jsonb, '{tally,allowance}', '80000')`);
  const body = Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), Buffer.alloc(60_000)]);
  const fill = (site: Site) => site.addPortrait(table, table.keys.gm, body);
  return { table, fill };
}

test('a picture that another server has stored counts for the very next command', async () => {
  const url = await postgres().createDatabase();
  const { table, fill } = await almostFull(url);
  const gm = await (await deafServer(url)).connect(table, table.keys.gm);
  await gm.do(say('before'));
  await fill(await deafServer(url));
  expect(await gm.send(say('after'))).toMatchObject({ code: 'table-has-no-room' });
});

test('a GM is warned of a picture that another server has stored, before any command', async () => {
  const databaseUrl = await postgres().createDatabase();
  const { table, fill } = await almostFull(databaseUrl);
  const { socket } = await (await startTestServer({ databaseUrl })).connect(table, table.keys.gm);
  const warning = new Promise((resolve) => socket.once('nearlyFull', resolve));
  await fill(await startTestServer({ databaseUrl }));
  expect(await warning).toBe(100);
});
