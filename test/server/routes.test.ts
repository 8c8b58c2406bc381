import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { startTestServer, tempFolder } from '../support/server.ts';
import { duel, gather, say, texts } from './support.ts';

describe('tables and seats', () => {
  test('a new table comes with three keys, and the invitation buys a seat', async () => {
    const server = await startTestServer();
    const made = await server.request('POST', '/api/tables', { body: { name: 'Nave', ruleset: 'space-d20' } });
    expect(made.status).toBe(201);
    expect(made.headers.get('cache-control')).toBe('no-store');
    const key = expect.stringMatching(/^[A-Za-z0-9]{24}$/);
    expect(made.body).toEqual({ id: expect.any(String), keys: { gm: key, player: key, spectator: key } });

    const ana = await server.connect(made.body, await server.join(made.body, ' Ana '));
    expect(ana.snapshots).toMatchObject([{ seq: 2, you: { role: 'player', seat: 's2' }, view: { name: 'Nave' } }]);
    expect(ana.view.seats.s2).toEqual({ name: 'Ana', role: 'player' });
  });

  test('people who join at the same moment each get their own seat', async () => {
    const server = await startTestServer();
    const table = await server.createTable();
    const names = ['Ana', 'Bia', 'Caio', 'Davi'];
    const clients = await Promise.all(names.map(async (name) => server.connect(table, await server.join(table, name))));
    expect(clients.map(({ view, you }) => view.seats[you.seat ?? ''].name)).toEqual(names);
  });

  test.each([
    [{ ruleset: 'space-d20' }, { code: 'malformed', facts: { field: 'name' } }],
    [
      { name: 'x'.repeat(61), ruleset: 'space-d20' },
      { code: 'too-long', facts: { field: 'name', limit: 60 } },
    ],
    [{ name: 'Nave', ruleset: 'chess' }, { code: 'unknown-ruleset' }],
    [[], { code: 'malformed', facts: { field: 'body' } }],
    ['text', { code: 'malformed', facts: { field: 'body' } }],
  ])('creating with %j is refused', async (body, refusal) => {
    const server = await startTestServer();
    const { status, body: answer } = await server.request('POST', '/api/tables', { body });
    expect([status, answer]).toEqual([400, { ...refusal, message: expect.stringContaining(' ') }]);
  });

  test('only the invitation buys a seat, with a name, while the table is open', async () => {
    const server = await startTestServer();
    const { path, keys, gm } = await gather(server);
    const join = async (key: unknown, name: unknown = 'Caio') => {
      const { status, body } = await server.request('POST', `${path}/seats`, { body: { key, name } });
      return [status, body.code];
    };
    expect(await join(keys.spectator)).toEqual([403, 'not-an-invitation']);
    expect(await join(keys.ana)).toEqual([403, 'not-an-invitation']);
    expect(await join('nonsense')).toEqual([401, 'bad-key']);
    expect(await join(keys.player, ' ')).toEqual([400, 'malformed']);
    await gm.do({ type: 'configure', settings: { closed: true } });
    expect(await join(keys.player)).toEqual([403, 'table-closed']);
    expect(Object.keys(gm.view.seats)).toHaveLength(3);
  });

  test('the summary tells each key its role, and whether the table waits for it', async () => {
    const server = await startTestServer();
    const { table, path, keys } = await duel(server);
    const summaries = await Promise.all(
      [keys.gm, keys.ana, keys.bia, keys.spectator, keys.player].map(async (key) => (await server.get(path, key)).body),
    );
    const common = { id: table.id, name: 'Arena', ruleset: 'sons-of-freedom', closed: false };
    expect(summaries).toEqual([
      { ...common, role: 'gm', waiting: false },
      { ...common, role: 'player', waiting: true },
      { ...common, role: 'player', waiting: false },
      { ...common, role: 'spectator', waiting: false },
      { ...common, role: 'invitation', waiting: false },
    ]);
  });

  test('a key opens only its own table, and an unknown table looks like a wrong key', async () => {
    const server = await startTestServer();
    const [one, other] = [await server.createTable(), await server.createTable()];
    for (const [id, key] of [
      [one.id, other.keys.gm],
      [one.id, undefined],
      ['nowhere', one.keys.gm],
    ]) {
      expect(await server.get(`/api/tables/${id}`, key)).toMatchObject({ status: 401, body: { code: 'bad-key' } });
    }
  });
});

describe('the log', () => {
  test('shows each key what it may see, and no entry that is empty for it', async () => {
    const server = await startTestServer();
    const { path, keys, gm, ana, bia } = await gather(server);
    await ana.do(say('to all'));
    await ana.do({ ...say('to Bia'), to: [bia.you.seat] });
    await ana.do({ ...say('to the GM'), to: [] });
    await gm.do({ type: 'setNotes', notes: 'no event' });
    const logOf = async (key: string) => (await server.get(`${path}/log?after=3`, key)).body.entries;

    expect(texts(await logOf(keys.gm))).toEqual(['to all', 'to Bia', 'to the GM']);
    expect(texts(await logOf(keys.bia))).toEqual(['to all', 'to Bia']);
    expect(await logOf(keys.spectator)).toEqual([{ seq: 4, at: expect.any(Number), events: [ana.events[0]] }]);
    expect(await server.get(`${path}/log`, keys.player)).toMatchObject({ status: 403 });
  });

  test('pages both ways across a long run of hidden entries, with an exact `more`', async () => {
    const server = await startTestServer();
    const { path, keys, gm } = await gather(server);
    const hide = () => Promise.all(Array.from({ length: 130 }, () => gm.send({ ...say('hidden'), to: [] })));
    const a = await gm.do(say('a'));
    await hide();
    const b = await gm.do(say('b'));
    await gm.do(say('c'));
    await hide();
    const page = async (query: string) => {
      const { body } = await server.get(`${path}/log?${query}`, keys.spectator);
      return [texts(body.entries).join(''), body.more];
    };
    expect(await page('')).toEqual(['abc', false]);
    expect(await page('after=3&limit=1')).toEqual(['a', true]);
    expect(await page(`after=${a}&limit=2`)).toEqual(['bc', false]);
    expect(await page('limit=2')).toEqual(['bc', true]);
    expect(await page(`before=${b}&limit=3`)).toEqual(['a', true]);
    expect(await page(`before=${b}&limit=4`)).toEqual(['a', false]);
    expect(await page(`after=${a}&before=${b + 1}`)).toEqual(['b', false]);
  });

  test.each(['after=-1', 'after=x', 'after=', 'before=1.5', 'limit=0', 'limit=1001', 'after=1&after=2'])(
    'refuses ?%s and names the field',
    async (query) => {
      const server = await startTestServer();
      const { id, keys } = await server.createTable();
      const answer = await server.get(`/api/tables/${id}/log?${query}`, keys.gm);
      expect(answer).toMatchObject({ status: 400, body: { facts: { field: query.split('=')[0] } } });
    },
  );
});

describe('pages', () => {
  const script = 'console.log(1);';

  function serveClient() {
    const clientFolder = tempFolder();
    mkdirSync(join(clientFolder, 'assets'));
    writeFileSync(join(clientFolder, 'index.html'), '<p>page');
    writeFileSync(join(clientFolder, 'assets/app-1.js'), script);
    writeFileSync(join(clientFolder, 'assets/app-1.js.br'), brotliCompressSync(script));
    writeFileSync(join(clientFolder, 'assets/app-1.js.gz'), gzipSync(script));
    return startTestServer({ clientFolder });
  }

  test.each(['/', '/t/abc', '/t/abc?overlay'])(
    '%s is the page, under a strict policy that suits plain http',
    async (path) => {
      const { text, headers } = await (await serveClient()).get(path);
      expect(text).toBe('<p>page');
      expect(headers.get('cache-control')).toBe('no-cache');
      expect(headers.get('referrer-policy')).toBe('no-referrer');
      const policy = headers.get('content-security-policy')?.split(';') ?? [];
      expect(policy).toEqual(expect.arrayContaining(["default-src 'none'", "script-src 'self'", "style-src 'self'"]));
      expect(policy.filter((rule) => /unsafe|upgrade/.test(rule))).toEqual(["style-src-attr 'unsafe-inline'"]);
    },
  );

  test.each(['br', 'gzip'])('assets go out precompressed with %s, to be cached for good', async (encoding) => {
    const server = await serveClient();
    const { text, headers } = await server.request('GET', '/assets/app-1.js', {
      headers: { 'accept-encoding': encoding },
    });
    expect([text, headers.get('content-encoding')]).toEqual([script, encoding]);
    expect(headers.get('cache-control')).toContain('immutable');
  });

  test('a range that makes no sense gets the whole file', async () => {
    const server = await serveClient();
    expect((await server.request('GET', '/', { headers: { range: 'bytes=5-2' } })).text).toBe('<p>page');
  });

  test.each(['/nothing', '/assets/gone.js', '/api/nothing', '/assets/..%2f..%2fpackage.json'])(
    '%s is not found',
    async (path) => {
      expect(await (await serveClient()).get(path)).toMatchObject({ status: 404, body: { code: 'not-found' } });
    },
  );
});

test('/healthz is 200 while the store answers', async () => {
  const server = await startTestServer();
  expect((await server.get('/healthz')).status).toBe(200);
  await server.running.services.store.close();
  expect(await server.get('/healthz')).toMatchObject({ status: 503, body: { code: 'store-failed' } });
});
