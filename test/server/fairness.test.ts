import { once } from 'node:events';
import { request } from 'node:http';
import { setImmediate as nextLoopTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backgroundTurn, inBackground } from '../../server/background.ts';
import { type InProcessServer, startTestServer } from '../support/server.ts';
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

test('a table builds one page at a time, while it plays on and other tables are read', async () => {
  const server = await startTestServer();
  const [busy, other] = [await gather(server), await gather(server)];
  const { store } = server.running.services;
  const read = store.checkpoint.bind(store);
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const reads = vi.spyOn(store, 'checkpoint').mockImplementation(async (table, seq) => {
    if (table === busy.table.id) await held;
    return read(table, seq);
  });
  const opened = vi.spyOn(server.running.services.tables, 'open');
  const replay = ({ path, keys }: typeof busy) => server.get(`${path}/replay?after=1`, keys.spectator);

  const pages = Promise.all([1, 2, 3, 4].map(() => replay(busy)));
  await expect.poll(() => opened.mock.calls.length).toBe(4);
  expect((await replay(other)).status).toBe(200);
  await busy.gm.do(say('Meanwhile'));
  expect(reads.mock.calls.filter(([table]) => table === busy.table.id)).toHaveLength(1);
  release();
  expect((await pages).map(({ status }) => status)).toEqual([200, 200, 200, 200]);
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

test('a stalled request for a table holds up only the large ones from its own address', async () => {
  const server = await startTestServer({ trustProxy: 1 });
  const upload = await stall(server, '/api/tables', '192.0.2.1');
  const small = { name: 'Arena', ruleset: 'space-d20' };
  const large = { ...small, padding: 'x'.repeat(100_000) };
  const ask = async (address: string, body: object) =>
    (await server.request('POST', '/api/tables', from(address, body))).status;

  const answered = vi.fn();
  const behind = ask('192.0.2.1', large).then(answered);
  expect([await ask('192.0.2.1', small), await ask('192.0.2.2', large)]).toEqual([201, 201]);
  expect(answered).not.toHaveBeenCalled();
  upload.destroy();
  await behind;
  expect(answered).toHaveBeenCalledWith(201);
});
