import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { LogEntry } from '#shared/table/journal.ts';
import { StoreError } from '../../server/store/store.ts';
import { ManualClock, spawnServer, startTestServer } from '../support/server.ts';
import { duel, gather, punch, say, texts } from './support.ts';

test('a double tap on attack, defend or next has one result', async () => {
  const { gm, ana, bia, mira, settled } = await duel(await startTestServer());
  const twice = async (client: typeof gm, command: object) => {
    const acks = await Promise.all([client.send(command), client.send(command)]);
    expect(acks).toMatchObject([{ ok: true }, { ok: false, code: 'stale' }]);
    await settled();
  };
  await twice(ana, punch(ana, mira));
  await twice(bia, { type: 'defend', prompt: bia.prompt.number, with: 'absorb' });
  await twice(gm, { type: 'skip', prompt: gm.prompt.number });
  const counted = gm.events.map(({ type }) => type).filter((type) => /^(attacked|defended|skipped)$/.test(type));
  expect(counted).toEqual(['attacked', 'defended', 'skipped']);
});

test('two GM tabs that press next on the same turn advance once', async () => {
  const server = await startTestServer();
  const { table, keys, gm, mira } = await duel(server);
  const tab = await server.connect(table, keys.gm);
  const next = { type: 'skip', prompt: gm.prompt.number };
  const acks = await Promise.all([gm.send(next), tab.send(next)]);
  expect(acks.filter(({ ok }) => ok)).toHaveLength(1);
  await gm.settled();
  expect(gm.view.fight).toMatchObject({ round: 1, turn: { fighter: mira } });
});

test('a phone and a laptop on one seat are one person, online until both close', async () => {
  const server = await startTestServer();
  const { table, keys, gm, ana, spectator } = await gather(server);
  const phone = await server.connect(table, keys.ana);
  expect(await phone.until(({ presence }) => presence)).toEqual({ online: ['s1', 's2', 's3'], watching: 1 });
  await gm.until(({ presence }) => presence?.watching === 1);

  ana.close();
  spectator.close();
  await gm.until(({ presence }) => presence?.watching === 0);
  expect(gm.presence?.online).toEqual(['s1', 's2', 's3']);
  phone.close();
  await gm.until(({ presence }) => presence?.online.join() === 's1,s3');
});

test('ten dropped connections leave one seat, and every log line once', async () => {
  const server = await startTestServer();
  const { table, path, keys, gm, ana } = await gather(server);
  const lines: LogEntry[] = [];
  const sent: string[] = [];
  const speak = (text: string) => (sent.push(text), gm.do(say(text)));
  let client = ana;
  for (let drop = 0; drop < 10; drop++) {
    client.socket.io.engine.close();
    await speak(`away ${drop}`);
    const after = client.seq;
    [client] = await Promise.all([server.connect(table, keys.ana), speak(`arriving ${drop}`)]);
    const missed = await server.get(`${path}/log?after=${after}&before=${client.snapshots[0].seq + 1}`, keys.ana);
    await speak(`back ${drop}`);
    await client.settled();
    lines.push(...missed.body.entries, ...client.updates);
  }
  expect(texts(lines)).toEqual(sent);
  expect(Object.keys(client.view.seats)).toEqual(['s1', 's2', 's3']);
});

test('killed in the middle of an attack, the server comes back to the same defence with no reload', async () => {
  const server = await spawnServer();
  const { table, keys, ana, mira } = await duel(server);
  const bia = await server.connect(table, keys.bia, { reconnection: true, reconnectionDelay: 50 });
  await ana.do(punch(ana, mira));
  await bia.event('attacked');
  const { view } = bia;
  expect(bia.prompt).toMatchObject({ kind: 'defence', fighter: mira });

  await server.restart('SIGKILL');
  await bia.until(({ snapshots }) => snapshots.length === 2);
  expect(bia.view).toEqual(view);
  await bia.do({ type: 'defend', prompt: bia.prompt.number, with: 'dodge' });
  await bia.event('defended');
});

test('a ping is answered with the server’s clock, for a spectator too', async () => {
  const clock = new ManualClock();
  const server = await startTestServer({ clock });
  const table = await server.createTable();
  const { socket } = await server.connect(table, table.keys.spectator);
  expect(await socket.emitWithAck('ping')).toEqual({ now: clock.now() });
});

test('a community’s page keeps trying through a fault that will pass, and is told of a wrong key', async () => {
  const server = await startTestServer();
  const { body } = await server.request('POST', '/api/communities', { body: { name: 'Liga', ruleset: 'space-d20' } });
  const outcome = (key: string) => {
    const options = { transports: ['websocket'], forceNew: true, reconnectionDelay: 10 };
    const page = io(`${server.url}/community`, { ...options, auth: { community: body.id, key } });
    onTestFinished(() => void page.close());
    return new Promise((resolve) => {
      page.once('connect', () => resolve('connected'));
      page.once('connect_error', (error) => resolve(Reflect.get(error, 'data')?.code));
    });
  };
  vi.spyOn(server.running.services.communities, 'callerOf').mockRejectedValueOnce(new StoreError('failed'));
  expect(await outcome(body.keys.visitor)).toBe('connected');
  expect(await outcome('wrong')).toBe('bad-community-key');
});
