import { once } from 'node:events';
import { request } from 'node:http';
import { setImmediate as nextLoopTurn } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import { backgroundTurn, inBackground, restAfter } from '../../server/fairness.ts';
import { type InProcessServer, ManualClock, startTestServer } from '../support/server.ts';
import { gather, say } from './support.ts';

/** Starts a large upload and never ends it. Resolves once the server has begun to handle it. */
async function stall(server: InProcessServer, path: string, address: string) {
  const headers = { 'content-type': 'application/json', 'x-forwarded-for': address, expect: '100-continue' };
  const upload = request(server.url + path, { method: 'POST', headers }).on('error', () => undefined);
  onTestFinished(() => void upload.destroy());
  await once(upload, 'continue');
  return upload;
}

const from = (address: string, body: object) => ({ body, headers: { 'x-forwarded-for': address } });

test('an owner with many jobs takes turns with one who has a single job', async () => {
  const steps: string[] = [];
  function* job(name: string) {
    steps.push(name);
    yield;
    steps.push(name);
  }
  await Promise.all([...['a', 'b', 'c'].map((name) => inBackground('many', job(name))), inBackground('one', job('1'))]);
  expect(steps.join('')).toBe('a1b1cabc');
});

test('after a step that has used up the share, the event loop turns', async () => {
  await nextLoopTurn();
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const heard: string[] = [];
  async function step(name: string, endsAt: number) {
    await backgroundTurn('a table');
    heard.push(name);
    setImmediate(() => heard.push('loop'));
    now.mockReturnValue(endsAt);
  }
  await Promise.all([step('quick', 1), step('slow', 50), step('next', 50)]);
  expect(heard).toEqual(['quick', 'slow', 'loop', 'loop', 'next']);
});

/** Makes every rebuilding of one table's past wait, until the result's `release`. */
function holdPast(server: InProcessServer, id: string) {
  const { store } = server.running.services;
  const read = store.checkpoint.bind(store);
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const reads = vi.spyOn(store, 'checkpoint').mockImplementation(async (table, seq) => {
    if (table === id) await held;
    return read(table, seq);
  });
  const keysChecked = vi.spyOn(store, 'holderOf');
  return {
    release,
    begun: () => reads.mock.calls.filter(([table]) => table === id).length,
    /** The first request's key is checked again when its turn comes. */
    arrived: (requests: number) => expect.poll(() => keysChecked.mock.calls.length).toBe(requests + 1),
  };
}

test('a table builds one page at a time, while it plays on and other tables are read', async () => {
  const server = await startTestServer();
  const [busy, other] = [await gather(server), await gather(server)];
  const past = holdPast(server, busy.table.id);
  const replay = ({ path, keys }: typeof busy) => server.get(`${path}/replay?after=1`, keys.spectator);

  const pages = Promise.all([1, 2, 3, 4].map(() => replay(busy)));
  await past.arrived(4);
  expect((await replay(other)).status).toBe(200);
  await busy.gm.do(say('Meanwhile'));
  expect(past.begun()).toBe(1);
  past.release();
  expect((await pages).map(({ status }) => status)).toEqual([200, 200, 200, 200]);
});

test.each([1, 99])('a GM who is removed while pages from %i wait reads nothing that came after', async (after) => {
  const server = await startTestServer();
  const { table, path, keys, gm, ana } = await gather(server);
  await gm.do({ type: 'setRole', seat: ana.you.seat, role: 'gm' });
  const past = holdPast(server, table.id);
  const underWay = server.get(`${path}/replay?after=${after}`, keys.ana);
  await past.arrived(1);
  const waiting = server.get(`${path}/log`, keys.ana);
  await past.arrived(2);

  await gm.do({ type: 'removeSeat', seat: ana.you.seat });
  await gm.do({ type: 'setNotes', notes: 'The butler did it' });
  past.release();
  expect([(await underWay).status, (await waiting).status]).toEqual([200, 401]);
  expect((await underWay).text).not.toContain('butler');
});

test('a stalled import holds up only its own address', async () => {
  const server = await startTestServer({ rateLimit: true, trustProxy: 1 });
  const upload = await stall(server, '/api/tables/import', '192.0.2.1');
  const codeFrom = async (address: string) =>
    (await server.request('POST', '/api/tables/import', from(address, {}))).body.code;
  expect([await codeFrom('192.0.2.1'), await codeFrom('192.0.2.2')]).toEqual(['archive-busy', 'not-an-archive']);
  upload.destroy();
  await expect.poll(() => codeFrom('192.0.2.1')).toBe('not-an-archive');
});

test('a request for a table that may be large is counted before it is read', async () => {
  const server = await startTestServer({ rateLimit: true });
  const ask = async (body: BodyInit, headers = {}) => {
    const call = { method: 'POST', body, headers: { 'content-type': 'application/json', ...headers } };
    return (await fetch(`${server.url}/api/tables`, call)).status;
  };
  const junk = `[${'0,'.repeat(limits.messageBytes)}`;
  for (let asked = 0; asked < limits.tablesPerHour; asked += 2) {
    expect([await ask(junk), await ask(gzipSync(junk), { 'content-encoding': 'gzip' })]).toEqual([400, 400]);
  }
  expect([await ask(junk), await ask('[')]).toEqual([429, 400]);
});

test('a command that a freeze has stretched earns only a short rest', async () => {
  const clock = new ManualClock();
  const rested = vi.fn();
  const resting = restAfter(15_000, clock).then(rested);
  clock.advance(500);
  await resting;
  expect(rested).toHaveBeenCalled();
});

test('a crowd is let in over many turns of the event loop, each address in its turn', async () => {
  const { io } = (await startTestServer({ trustProxy: 1 })).running.services;
  const admitted: string[] = [];
  const arrive = (from: string) =>
    new Promise((resolve) =>
      io.engine.opts.allowRequest({ headers: { 'x-forwarded-for': from } }, () => resolve(admitted.push(from))),
    );
  const arrivals = [...Array.from({ length: 50 }, () => arrive('192.0.2.1')), arrive('192.0.2.2')];
  expect(admitted).toEqual([]);
  await Promise.all(arrivals);
  expect(admitted.indexOf('192.0.2.2')).toBe(1);
});

test('a connection that breaks while it waits to be let in does not end the server', async () => {
  const server = await startTestServer();
  // An error that nothing listens to is thrown, here as a rejection.
  const heard = once(server.running.services.io.httpServer, 'upgrade').then(([, socket]) =>
    socket.emit('error', new Error('read ECONNRESET')),
  );
  const headers = { connection: 'upgrade', upgrade: 'websocket' };
  request(`${server.url}/socket.io/?EIO=4&transport=websocket`, { headers })
    .on('error', () => undefined)
    .end();
  expect(await heard).toBe(true);
});
