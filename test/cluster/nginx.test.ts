import { expect, onTestFinished, test } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import { duel, say, texts, wholeLog } from '../server/support.ts';
import { laptop, launchBrowser, needBrowser } from '../support/browser.ts';
import { freePort } from '../support/program.ts';
import { Site, type SpawnedServer, spawnServer } from '../support/server.ts';
import { startNginx } from './nginx.ts';
import { comesBack, insist, reach, spawnOn, twoServers, usePostgres } from './support.ts';

const postgres = usePostgres();
const newTable = JSON.stringify({ name: 'Arena', ruleset: 'space-d20' });

async function behindNginx<T extends Site>(start: (flags: string[]) => Promise<T[]>) {
  const https = await freePort();
  const servers = await start(['--trust-proxy', '1', '--public-url', `https://127.0.0.1:${https}`]);
  const ports = { https, http: await freePort() };
  const { url, visitor } = await startNginx(ports, servers);
  return { servers, ports, visitor, front: Object.assign(new Site(), { url }) };
}

const oneServer = () => behindNginx(async (args) => [await spawnServer({ args })]);

test('a small server: the page, invitations, WebSockets and long polling, over TLS', async () => {
  const { front, ports, visitor } = await oneServer();
  const { call, options } = visitor();
  const plain = await fetch(`http://127.0.0.1:${ports.http}/t/abc`, { redirect: 'manual' });
  expect([plain.status, plain.headers.get('location')]).toEqual([301, 'https://rodada.example.org/t/abc']);

  const { body: table } = await call('POST', '/api/tables', newTable);
  expect((await call('GET', `/t/${table.id}`)).text).toContain('<script');
  const asGm = { authorization: `Bearer ${table.keys.gm}` };
  expect((await call('GET', `/api/tables/${table.id}/invitations`, '', asGm)).body.publicUrl).toBe(front.url);

  const [direct, polling, upgrading] = await Promise.all(
    [['websocket'], ['polling'], ['polling', 'websocket']].map((transports) =>
      front.connect(table, table.keys.gm, { ...options, transports }),
    ),
  );
  await expect.poll(() => upgrading.socket.io.engine.transport.name).toBe('websocket');
  await reach([direct, upgrading], await polling.do(say('olá')));
  expect(texts(direct.updates)).toEqual(['olá']);

  const foreign = { ...options, extraHeaders: { origin: 'https://elsewhere.example' } };
  await expect(front.connect(table, table.keys.gm, foreign)).rejects.toThrow('websocket error');
});

test('with --trust-proxy each visitor has their own allowance, and cannot claim another', async () => {
  const { visitor } = await oneServer();
  const create = async (number: number, claim: string) =>
    (await visitor(number).call('POST', '/api/tables', newTable, { 'x-forwarded-for': claim })).status;
  for (let n = 0; n < limits.tablesPerHour; n++) expect(await create(2, `127.0.1.${n}`)).toBe(201);
  expect([await create(2, '127.0.0.3'), await create(3, '127.0.0.2')]).toEqual([429, 201]);
});

test('without the two flags, visitors share an allowance and browsers cannot connect at this address', async () => {
  const { front, visitor } = await behindNginx(async () => [await spawnServer({ args: [] })]);
  const { body: table } = await visitor(2).call('POST', '/api/tables', newTable);
  for (let n = 1; n < limits.tablesPerHour; n++) await visitor(2).call('POST', '/api/tables', newTable);
  expect((await visitor(3).call('POST', '/api/tables', newTable)).status).toBe(429);
  await expect(front.connect(table, table.keys.gm, visitor().options)).rejects.toThrow('websocket error');
});

test('an archive of the full size gets through, and Rodada itself refuses one byte more', async () => {
  const url = await postgres().createDatabase();
  const { front, visitor } = await behindNginx(async (args) => [await spawnOn(url, args)]);
  const { call, options } = visitor();
  const source = await spawnServer();
  const { path, keys, gm, everyone } = await duel(source);
  const { fight } = gm.view;
  for (const client of everyone.slice(1)) client.close();
  const line = '…'.repeat(limits.textLength);
  const lines = Math.floor(limits.archiveBytes / (Buffer.byteLength(line) + 300));
  await gm.do(say(line));
  // Play stops at the table's budget, so the rest of the lines are copies of that one.
  const { body: archive } = await source.get(`${path}/archive`, keys.gm);
  const said = archive.entries.at(-1);
  for (let n = 1; n < lines; n++) archive.entries.push({ ...said, seq: ++archive.seq, id: `copy-${n}` });
  const text = JSON.stringify(archive);
  const full = text + ' '.repeat(limits.archiveBytes - Buffer.byteLength(text));

  const { body: copy } = await call('POST', '/api/tables/import', full);
  expect(copy).toHaveProperty('keys');
  const saved = await call('GET', `/api/tables/${copy.id}/archive`, '', { authorization: `Bearer ${copy.keys.gm}` });
  expect(saved.text.split(line)).toHaveLength(lines + 1);
  expect((await front.connect(copy, copy.keys.gm, options)).view.fight).toEqual(fight);
  expect((await call('POST', '/api/tables/import', `${full} `)).body.code).toBe('archive-too-big');
});

const severalServers = () =>
  behindNginx(async (flags) => {
    const { one, two } = await twoServers(postgres(), [...flags, '--no-rate-limit', '--metrics-port=0']);
    return [one, two];
  });

async function connectionsTo({ output }: SpawnedServer) {
  const metrics = await fetch(/Metrics are at (\S+)/.exec(output)?.[1] ?? '');
  return Number(/^rodada_connections (\d+)/m.exec(await metrics.text())?.[1]);
}

test('several servers: visitors are spread over both, and carry on when one dies, on either transport', async () => {
  const { servers, front, visitor } = await severalServers();
  const { body: table } = await visitor().call('POST', '/api/tables', newTable);
  const onDoomed = () => connectionsTo(servers[1]);

  // Addresses are hashed with this run's ports, so visitors come until each server has some.
  const clients = [];
  for (let number = 2; [0, clients.length].includes(await onDoomed()); number++) {
    for (const transport of ['websocket', 'polling']) {
      const options = { ...visitor(number).options, ...comesBack, transports: [transport] };
      clients.push(await front.connect(table, table.keys.gm, options));
    }
  }
  const moved = await onDoomed();
  const lines = clients.flatMap((client, n) => [0, 1, 2].map((k) => ({ client, text: `line ${n}.${k}` })));
  const sent = lines.map(({ client, text }) => insist(client, { id: text, ...say(text) }));
  await Promise.race(sent);
  await servers[1].kill('SIGKILL');
  await Promise.all(sent);

  await reach(clients, await insist(clients[0], { id: 'the-last-line', ...say('last') }));
  expect(clients.filter(({ snapshots }) => snapshots.length > 1)).toHaveLength(moved);
  const said = texts(await wholeLog(servers[0], table.id, table.keys.gm));
  expect(said.sort()).toEqual(['last', ...lines.map(({ text }) => text)].sort());
});

test('a browser whose WebSockets are blocked falls back, and outlives its server', async ({ skip }) => {
  needBrowser(skip);
  const { servers, front } = await severalServers();
  const table = await servers[0].createTable();
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ ...laptop, ignoreHTTPSErrors: true });
  // A path that no server upgrades stands in for a network that lets no WebSocket through.
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url: string | URL) {
        super(new URL('/blocked', url));
      }
    };
  });
  await Promise.all([
    page.waitForResponse(/transport=polling.*sid=/, { timeout: 0 }),
    page.goto(`${front.url}/t/${table.id}#${table.keys.gm}`),
  ]);
  const counts = () => Promise.all(servers.map(connectionsTo));
  await expect.poll(counts).toContain(1);
  const [doomed, spare] = (await counts())[0] === 1 ? servers : [...servers].reverse();

  const player = await spare.connect(table, await spare.join(table, 'Ana'));
  await player.do(say('before the crash'));
  await page.getByText('before the crash').first().waitFor();
  await doomed.kill('SIGKILL');
  await player.do(say('after the crash'));
  await page.getByText('after the crash').first().waitFor();
  expect(await connectionsTo(spare)).toBe(2);
});
