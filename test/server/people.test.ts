import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashKey } from '../../server/tables/keys.ts';
import { type Client, startTestServer } from '../support/server.ts';
import { gather, say } from './support.ts';

const sentAway = (client: Client) => client.until(({ socket, dismissed }) => socket.disconnected && dismissed?.code);
const badKey = { data: { code: 'bad-key' } };
const bytesIn = (folder: string) =>
  readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), 'latin1'))
    .join();

test("a player's links give no GM power and no clue to the GM's link", async () => {
  const server = await startTestServer();
  const { table, path, keys, ana, settled } = await gather(server);
  const gmRoutes = [
    ['GET', '/invitations'],
    ['POST', '/keys/player'],
    ['POST', '/keys/spectator'],
    ['POST', '/seats/s1/key'],
    ['POST', '/seats/s3/key'],
    ['DELETE', ''],
  ];
  for (const key of [keys.player, keys.ana, keys.spectator]) {
    for (const [method, route] of gmRoutes)
      expect((await server.request(method, path + route, { key })).status).toBe(403);
  }
  await expect(server.connect(table, keys.player)).rejects.toMatchObject({ data: { code: 'invitation-only' } });
  expect(await ana.send({ type: 'setRole', seat: ana.you.seat, role: 'gm' })).toMatchObject({ code: 'gm-only' });
  await settled();
  const seen = ana.received + (await server.get(`${path}/log`, keys.ana)).text;
  for (const key of Object.values(keys))
    expect([seen.includes(key), seen.includes(hashKey(key))]).toEqual([false, false]);
});

test('a GM can read the invitations again, with where they work', async () => {
  const server = await startTestServer({ publicUrl: 'https://mesa.example' });
  const { id, keys } = await server.createTable();
  const { body } = await server.get(`/api/tables/${id}/invitations`, keys.gm);
  const { player, spectator } = keys;
  expect(body).toEqual({ player, spectator, publicUrl: 'https://mesa.example', loopback: true, lanUrls: [] });
});

test('a co-GM gets the GM view at once, and loses it with the role', async () => {
  const server = await startTestServer();
  const { path, keys, gm, ana, settled } = await gather(server);
  await gm.do({ type: 'setNotes', notes: 'first secret' });
  await gm.do({ type: 'setRole', seat: ana.you.seat, role: 'gm' });
  await settled();
  expect([ana.you.role, ana.view]).toEqual(['gm', gm.view]);
  expect((await server.get(`${path}/invitations`, keys.ana)).status).toBe(200);

  await gm.do({ type: 'setRole', seat: ana.you.seat, role: 'player' });
  await gm.do({ type: 'setNotes', notes: 'second secret' });
  await gm.do(say('once'));
  await settled();
  expect([ana.you.role, ana.view.gm, ana.received.includes('second secret')]).toEqual(['player', undefined, false]);
  expect(ana.events.map(({ type }) => type)).toEqual(['roleChanged', 'roleChanged', 'said']);
  expect((await server.get(`${path}/invitations`, keys.ana)).status).toBe(403);
});

test('a removed player is dismissed from every tab, and their key is gone', async () => {
  const server = await startTestServer();
  const { table, keys, gm, ana } = await gather(server);
  const phone = await server.connect(table, keys.ana);
  await gm.do({ type: 'removeSeat', seat: ana.you.seat });
  expect(await Promise.all([ana, phone].map(sentAway))).toEqual(['seat-removed', 'seat-removed']);
  await expect(server.connect(table, keys.ana)).rejects.toMatchObject(badKey);
  expect(await server.running.services.store.holderOf(table.id, hashKey(keys.ana))).toBeNull();
  await gm.until(({ presence }) => presence?.online.join() === 's1,s3');
});

test('the GM hands a player their seat again, and the lost link stops working', async () => {
  const server = await startTestServer();
  const { table, path, keys, ana } = await gather(server);
  const fighter = `f${await ana.do({ type: 'addFighters', fighters: [{ name: 'Kael', sheet: {} }] })}`;
  const { status, body } = await server.request('POST', `${path}/seats/${ana.you.seat}/key`, { key: keys.gm });
  expect([status, await sentAway(ana)]).toEqual([201, 'key-replaced']);

  await server.restart();
  await expect(server.connect(table, keys.ana)).rejects.toMatchObject(badKey);
  const back = await server.connect(table, body.key);
  expect([back.you, back.view.owners[fighter]]).toEqual([ana.you, ana.you.seat]);
});

test('anyone may replace their own key, but no seat that does not exist', async () => {
  const server = await startTestServer();
  const { path, keys } = await gather(server);
  const replace = (seat: string, key: string) => server.request('POST', `${path}/seats/${seat}/key`, { key });
  for (const seat of ['s99', 'player', '__proto__', 'constructor'])
    expect((await replace(seat, keys.gm)).status).toBe(404);
  for (const [seat, old, role] of [
    ['s2', keys.ana, 'player'],
    ['s1', keys.gm, 'gm'],
  ]) {
    const { key } = (await replace(seat, old)).body;
    expect((await server.get(path, key)).body.role).toBe(role);
    expect((await server.get(path, old)).status).toBe(401);
  }
});

test('replacing the shared links dismisses the spectators and leaves the seats alone', async () => {
  const server = await startTestServer();
  const { table, path, keys, ana, spectator } = await gather(server);
  const replace = async (holder: string) =>
    (await server.request('POST', `${path}/keys/${holder}`, { key: keys.gm })).body.key;
  const fresh = { player: await replace('player'), spectator: await replace('spectator') };

  expect(await sentAway(spectator)).toBe('key-replaced');
  await expect(server.connect(table, keys.spectator)).rejects.toMatchObject(badKey);
  await expect(server.join(table, 'Eve')).rejects.toThrow('bad-key');
  expect((await server.get(`${path}/invitations`, keys.gm)).body).toMatchObject(fresh);
  await server.join({ ...table, keys: { ...keys, ...fresh } }, 'Caio');
  await ana.do(say('still here'));
});

test('deleting a table dismisses everyone and wipes it from the files', async () => {
  const server = await startTestServer();
  const kept = await gather(server);
  const { table, path, keys, ana, everyone } = await gather(server, { name: 'Doomed table' });
  await ana.do(say('doomed words '.repeat(700)));
  expect(bytesIn(server.config.data)).toContain('doomed words');

  expect((await server.request('DELETE', path, { key: keys.gm })).status).toBe(204);
  expect(await Promise.all(everyone.map(sentAway))).toEqual(everyone.map(() => 'table-deleted'));
  for (const key of Object.values(keys)) await expect(server.connect(table, key)).rejects.toMatchObject(badKey);
  expect(/doomed/i.test(bytesIn(server.config.data))).toBe(false);
  await kept.ana.do(say('still here'));
});

test("a copy of the database holds no seat's key, and its hashes open nothing", async () => {
  const server = await startTestServer();
  const { table, keys } = await gather(server);
  const copy = bytesIn(server.config.data);
  expect([keys.gm, keys.ana, hashKey(keys.gm)].map((text) => copy.includes(text))).toEqual([false, false, true]);
  await expect(server.connect(table, hashKey(keys.gm))).rejects.toMatchObject(badKey);
});

test('a request to join that is sent again takes no second seat, even at a table that has closed since', async () => {
  const server = await startTestServer();
  const { table, path, keys, gm } = await gather(server);
  const join = (id: string) => server.request('POST', `${path}/seats`, { body: { key: keys.player, name: 'Lia', id } });
  const [first, second] = await Promise.all([join('a'.repeat(16)), join('a'.repeat(16))]);
  await gm.do({ type: 'configure', settings: { closed: true } });
  expect([second.body, (await join('a'.repeat(16))).body]).toEqual([first.body, first.body]);
  const { view } = await server.connect(table, first.body.key);
  expect(Object.values(view.seats).filter(({ name }) => name.startsWith('Lia'))).toHaveLength(1);
  expect([(await join('b'.repeat(16))).body.code, (await join('short')).body.code]).toEqual([
    'table-closed',
    'malformed',
  ]);
});

test('GMs alone hear that a shared link was replaced', async () => {
  const server = await startTestServer();
  const { path, keys, gm, ana, settled } = await gather(server);
  const heard: string[] = [];
  for (const client of [gm, ana]) client.socket.on('linksChanged', () => heard.push(client.you.role));
  await server.request('POST', `${path}/keys/player`, { key: keys.gm });
  await settled();
  expect(heard).toEqual(['gm']);
});

test('a table’s summary has the phase when asked, but not for the invitation', async () => {
  const server = await startTestServer();
  const { path, keys } = await gather(server);
  const phaseOf = async (query: string, key: string) => (await server.get(path + query, key)).body.phase;
  expect([
    await phaseOf('?phase', keys.ana),
    await phaseOf('', keys.ana),
    await phaseOf('?phase', keys.player),
  ]).toEqual(['setup', undefined, undefined]);
});
