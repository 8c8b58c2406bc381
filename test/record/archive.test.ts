import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import { journalFormat } from '#shared/table/formats.ts';
import { type InProcessServer, type Site, startTestServer } from '../support/server.ts';
import { playedOn, verify } from './archives.ts';

const fixture = readFileSync('test/fixtures/archive-format-1.json', 'utf8');

async function open(site: Site, file: unknown) {
  const body = typeof file === 'string' ? file : JSON.stringify(file);
  const response = await fetch(`${site.url}/api/tables/import`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', connection: 'close' },
    body,
  });
  return { status: response.status, ...JSON.parse(await response.text()) };
}

async function rowsLeftBy(server: InProcessServer) {
  await server.stop();
  const database = new Database(join(server.config.data, 'rodada.db'));
  const rows = ['tables', 'entries', 'checkpoints', 'keys', 'portraits'].flatMap((name) =>
    database.prepare(`SELECT 1 FROM ${name}`).all(),
  );
  database.close();
  await server.start();
  return rows;
}

test('no archive holds a key, and only a GM’s holds secrets', async () => {
  const server = await startTestServer();
  const { table, keys, archive } = await playedOn(server);
  for (const key of [keys.gm, keys.ana, keys.spectator]) {
    const text = JSON.stringify(await archive(key));
    expect(Object.values(keys).filter((each) => text.includes(each))).toEqual([]);
    expect([text.includes('SECRET'), text.includes('"patch"')]).toEqual([key === keys.gm, key === keys.gm]);
  }
  expect((await server.get(`/api/tables/${table.id}/archive`, keys.player)).status).toBe(403);
  expect((await server.get(`/api/tables/${table.id}/archive`)).status).toBe(401);
});

test('a table goes to another server and back, with its history, portraits and undo', async () => {
  const [home, away] = [await startTestServer(), await startTestServer()];
  const old = await playedOn(home);
  const original = await old.archive();
  const table = await open(away, original);
  expect(table.status).toBe(201);
  await away.restart();

  const gm = await away.connect(table, table.keys.gm);
  expect(gm.view).toEqual({ ...old.gm.view, paused: true, clock: null });
  expect(gm.snapshots[0].commitment).not.toBe(original.commitments.last);
  expect((await away.get(`/api/tables/${table.id}`, old.keys.ana)).status).toBe(401);
  expect((await away.get(`/api/tables/${table.id}/portraits/${old.portrait}`, table.keys.spectator)).status).toBe(200);

  const { key } = (
    await away.request('POST', `/api/tables/${table.id}/seats/${old.ana.you.seat}/key`, { key: table.keys.gm })
  ).body;
  const ana = await away.connect(table, key);
  const logOf = async (site: Site, id: string, as: string) =>
    (await site.get(`/api/tables/${id}/log`, as)).body.entries;
  expect(await logOf(away, table.id, key)).toEqual([
    ...(await logOf(home, old.table.id, old.keys.ana)),
    expect.objectContaining({ events: [expect.objectContaining({ type: 'tableImported' })] }),
  ]);

  const replayOf = async (site: Site, id: string, as: string) =>
    (await site.get(`/api/tables/${id}/replay?after=60&before=${original.seq + 1}`, as)).body;
  const replayed = await replayOf(away, table.id, key);
  expect(replayed.steps).toHaveLength(original.seq - 60);
  expect(replayed).toEqual(await replayOf(home, old.table.id, old.keys.ana));

  await gm.do({ type: 'pause', paused: false });
  for (const each of [gm, old.gm]) await each.do({ type: 'undo', action: each.view.gm?.undo });
  expect(gm.view.fight).toEqual(old.gm.view.fight);
  await ana.settled();
  await ana.do({ type: 'attack', prompt: ana.prompt.number, target: 'f1-1', with: 'kick' });

  const second = (await away.get(`/api/tables/${table.id}/archive`, table.keys.gm)).body;
  expect(second.entries.slice(0, original.seq)).toEqual(original.entries);
  expect(second.commitments.first).toBe(original.commitments.first);
  const { status, out } = await verify(second);
  expect(status).toBe(0);
  expect(out).toContain(`67 rolls, from ${original.commitments.first} to ${original.commitments.last}`);
  expect(out).toContain(`After the import at entry ${original.seq + 1}: 1 rolls`);
  expect((await open(home, `\ufeff${JSON.stringify(second, null, 2)}`)).status).toBe(201);
});

test('a format-1 archive opens, and its fight goes on', async () => {
  const server = await startTestServer();
  const table = await open(server, fixture);
  const gm = await server.connect(table, table.keys.gm);
  expect(gm.view.gm?.notes).toBe('SECRET notes');
  await gm.do({ type: 'defend', prompt: gm.prompt.number, with: 'dodge' });
  expect(await gm.event('defended')).toMatchObject({ who: { name: 'Chefe' } });
});

test('a bad file is refused with its cause, and leaves nothing behind', async () => {
  const server = await startTestServer();
  type File = ReturnType<typeof JSON.parse>;
  const edited = (edit: (file: File) => unknown) => {
    const file = JSON.parse(fixture);
    edit(file);
    return file;
  };
  /** The value stands for one entry only, where undo or replay would find it. */
  const passing = (path: string[], value: unknown, restored?: unknown) =>
    edited(({ entries }) => {
      entries[19].patch.push({ op: 'replace', path, value });
      entries[20].patch.push({ op: 'replace', path, value: restored });
    });
  const kael = ['fight', 'fighters', 'f1'];
  const damaged = (field: string, entry = 20) => ({ code: 'archive-damaged', facts: { entry, field } });
  const cases: [unknown, object][] = [
    ['', { code: 'not-an-archive' }],
    [{ sheets: [] }, { code: 'not-an-archive' }],
    ['['.repeat(100_000), { code: 'not-an-archive' }],
    [fixture.slice(0, 9_000), { code: 'archive-cut-short' }],
    [' '.repeat(limits.archiveBytes + 1), { status: 413, message: expect.stringContaining('50 MB') }],
    [`{"entries":[${'{},'.repeat(500_000)}{}]}`, { code: 'archive-too-heavy' }],
    [{ kind: 'rodada-archive', format: journalFormat + 1 }, { code: 'archive-newer' }],
    [edited((file) => (file.viewer = { role: 'spectator' })), { code: 'archive-not-gm' }],
    [edited((file) => (file.viewer.seat = 's2')), damaged('archive.viewer', 0)],
    [edited((file) => (file.ruleset = 'chess')), { code: 'unknown-ruleset' }],
    [edited((file) => (file.portraits[0].base64 = btoa('<svg/>'))), damaged('archive.portraits', 0)],
    [edited(({ entries }) => entries.splice(19, 1)), damaged('entry.seq')],
    [edited(({ entries }) => entries.pop()), { code: 'archive-unproven' }],
    [edited(({ entries }) => (entries[19].events[0].event.results[0].total += 1)), { code: 'archive-unproven' }],
    [edited(({ entries }) => (entries[19].id = entries[18].id)), damaged('entry.id')],
    [edited(({ entries }) => entries[19].events.push({ event: { type: 'settingChanged' } })), damaged('entry.events')],
    [passing(['__proto__', 'polluted'], true), damaged('entry.patch.0.path.0')],
    [passing(kael, JSON.parse('{"__proto__":{"polluted":true}}')), damaged('entry')],
    [passing(['fight', 'order', 'length'], 4e9), damaged('entry.patch.0.path.2')],
    [passing(['nowhere', 'at', 'all'], 1), damaged('entry.patch')],
    [passing([...kael, 'damage'], 'lots', 0), damaged('state.fight.fighters.f1.damage')],
    [passing([...kael, 'actedIn'], 1e9, 0), damaged('state.fight.round')],
    [passing([...kael, 'conditions'], [{ id: 0, kind: 'unheard-of' }], []), damaged('state')],
    [passing(['fight', 'order'], ['f1', 'f1', 'f9']), damaged('state.fight.order')],
  ];
  for (const [file, refusal] of cases) expect(await open(server, file)).toMatchObject({ status: 400, ...refusal });
  expect('polluted' in {}).toBe(false);
  expect(await rowsLeftBy(server)).toEqual([]);
  expect((await open(server, fixture)).status).toBe(201);
});

test('an import counts as a new table', async () => {
  const server = await startTestServer({ rateLimit: true });
  for (let made = 1; made < limits.tablesPerHour; made += 1) await server.createTable();
  expect([(await open(server, fixture)).status, (await open(server, fixture)).status]).toEqual([201, 429]);
});
