import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { openSqliteStore } from '../../server/store/sqlite/store.ts';
import { StoreError } from '../../server/store/store.ts';
import { freePort } from '../support/program.ts';
import {
  bin,
  cleanEnv,
  expectPlainFailure,
  ManualClock,
  rodada,
  spawnServer,
  startTestServer,
  tempFolder,
} from '../support/server.ts';
import { duel, followProofs, gather, say, wholeLog } from './support.ts';

const hour = 3_600_000;
const day = 24 * hour;

describe('backups', () => {
  test('one taken under load restores to a table that plays on, with the same links', async () => {
    const server = await spawnServer();
    const { table, keys, gm, ana } = await duel(server);
    const folder = tempFolder();
    const [file, data] = [join(folder, "it's a backup.db"), join(folder, 'restored')];
    const before = gm.seq;
    const backup = promisify(execFile)(process.execPath, [bin, 'backup', file, '--data', server.data], {
      env: cleanEnv,
    });
    while (backup.child.exitCode === null) await ana.do({ type: 'roll', expression: 'd20' });
    expect((await backup).stdout).toContain('Tables: 1.');
    expect([readdirSync(folder).length, statSync(file).mode & 0o077]).toEqual([1, 0]);

    expect(rodada('restore', file, '--data', data).status).toBe(0);
    const restored = await spawnServer({ data });
    const log = await wholeLog(restored, table.id, keys.gm);
    expect(log.at(-1)?.seq).toBeGreaterThan(before);
    expect(log).toEqual((await wholeLog(server, table.id, keys.gm)).slice(0, log.length));
    const back = await restored.connect(table, keys.ana);
    expect(followProofs(gm.snapshots[0].commitment, log)).toBe(back.snapshots[0].commitment);
    expect(await back.do(say('back'))).toBe(log[log.length - 1].seq + 1);
  });

  test('nothing is overwritten, and nothing is left of a failure', async () => {
    const { data } = await spawnServer();
    const folder = tempFolder();
    const [file, junk, empty] = ['backup.db', 'junk.db', 'empty.db'].map((name) => join(folder, name));
    writeFileSync(junk, 'not a database '.repeat(100));
    writeFileSync(empty, '');
    expect(rodada('backup', file, '--data', data).status).toBe(0);
    expectPlainFailure(['backup', file, '--data', data], 'exists already');
    expectPlainFailure(['backup', join(folder, 'no', 'folder'), '--data', data], 'Cannot copy');
    expectPlainFailure(['backup', join(folder, 'x'), '--data', join(folder, 'typo')], 'no tables in');
    expectPlainFailure(['backup'], 'Usage');
    expectPlainFailure(['restore', file, '--data', data], 'holds tables already');
    expectPlainFailure(['restore', junk, '--data', folder], 'not a database');
    expectPlainFailure(['restore', empty, '--data', folder], 'not a Rodada database');
    expectPlainFailure(['restore', join(folder, 'typo'), '--data', folder], 'no file');
    expect(readdirSync(folder).sort()).toEqual(['backup.db', 'empty.db', 'junk.db']);
  });
});

test('a database address that is wrong, unreachable or misplaced is not printed', async () => {
  const place = `127.0.0.1:${await freePort()}`;
  const url = `postgres://gm:hunter2@${place}/rodada`;
  const data = join(tempFolder(), 'unused');
  const cases: [string[], string][] = [
    [['--port=0', '--data', data, '--database-url', url], `${place} (database rodada): nothing answers`],
    [['--port=0', `--database-url=postgres://gm@${place}/rodada?password=hunter2`], 'nothing answers'],
    [['--database-url', url.replace('postgres', 'mysql')], 'must look like'],
    [['--database-url', `postgres://${place}/hunter2@${place}/rodada`], '%2F'],
    [['--database-url', url.replace('hunter2', 'hunter2#')], '%23'],
    [['--port=0', '--database-url', url.replace('hunter2', 'hunter2%ff')], 'Cannot use'],
    [['backup', 'file', '--database-url', url], 'pg_dump'],
    [['migrate', '--data', data, '--database-url', url], 'no tables in'],
    ...[[url], ['migrate', url], ['--db', url], [`--data=${url}`], ['--public-url', url]].map(
      (args): [string[], string] => [args, 'goes after --database-url'],
    ),
  ];
  for (const [args, words] of cases) expect(expectPlainFailure(args, words)).not.toContain('hunter2');
  expect(existsSync(data)).toBe(false);
});

test('a WebSocket to a wrong path gets an answer, so that no proxy takes the server for dead', async () => {
  const server = await startTestServer();
  const sent = get(`${server.url}/elsewhere`, { headers: { connection: 'upgrade', upgrade: 'websocket' } });
  const [response] = await once(sent, 'response');
  expect(response.resume().statusCode).toBe(404);
});

describe('metrics', () => {
  test('are off unless asked for', async () => {
    const server = await startTestServer();
    expect([server.running.metricsUrl, (await server.get('/metrics')).status]).toEqual([null, 404]);
  });

  test('count commands and connections on a port of their own, and name nobody', async () => {
    const server = await spawnServer({ args: ['--metrics-port', '0'] });
    const { table, ana, spectator } = await gather(server);
    await Promise.all([ana.send(say('one')), ana.send(say('two')), spectator.send(say('refused'))]);
    const address = /Metrics are at (http:\/\/127\.0\.0\.1:\S+)/.exec(server.output)?.[1] ?? '';
    const text = await (await fetch(address)).text();
    expect(text.split('\n')).toEqual(
      expect.arrayContaining([
        'rodada_commands_total{outcome="ok"} 2',
        'rodada_commands_total{outcome="spectator"} 1',
        'rodada_command_seconds_count 2',
        'rodada_connections 4',
        'rodada_open_tables 1',
        expect.stringMatching(/^process_resident_memory_bytes \d+$/),
      ]),
    );
    expect([text.includes(table.id), (await server.get('/metrics')).status]).toEqual([false, 404]);
    expectPlainFailure(['--port=0', '--data', tempFolder(), '--metrics-port', new URL(address).port], '--metrics-port');
    expect(await server.kill('SIGTERM')).toBe(0);
  });
});

describe('idle tables', () => {
  test('are kept for good by default, and 0 is no age', async () => {
    const clock = new ManualClock();
    const server = await startTestServer({ clock });
    const table = await server.createTable();
    clock.advance(10_000 * day);
    await server.restart();
    expect((await server.connect(table, table.keys.gm)).seq).toBe(1);
    expectPlainFailure(['--delete-idle-after', '0'], 'from 1 to');
  });

  test('go after the age, unless someone has opened them or is still there', async () => {
    const clock = new ManualClock();
    const server = await startTestServer({ clock, deleteIdleAfter: 30 });
    const [idle, visited, watched] = await Promise.all([0, 1, 2].map(() => server.createTable()));
    const exists = async ({ id }: { id: string }) => (await server.running.services.store.diceSecret(id)) !== null;
    await server.connect(watched, watched.keys.spectator);
    clock.advance(30 * day);
    await server.get(`/api/tables/${visited.id}`, visited.keys.gm);
    expect(await exists(idle)).toBe(true);

    clock.advance(3 * hour);
    await expect.poll(() => server.logs).toContain(`"table":"${idle.id}","msg":"idle table deleted"`);
    expect(await Promise.all([idle, visited, watched].map(exists))).toEqual([false, true, true]);
  });

  test('a visit counts when an alarm has just loaded the table', async () => {
    const clock = new ManualClock();
    const server = await startTestServer({ clock });
    const { store, tables } = server.running.services;
    const { id, keys } = await server.createTable();
    clock.advance(20 * day);
    await setImmediate();
    await tables.open(id, false);
    await server.get(`/api/tables/${id}`, keys.gm);
    expect(await store.removeUnused(clock.now() - day, 1)).toEqual([]);
  });

  test('a visit that cannot be recorded still gets in', async () => {
    const server = await startTestServer();
    const table = await server.createTable();
    vi.spyOn(server.running.services.store, 'touch').mockRejectedValue(new StoreError('failed'));
    expect((await server.connect(table, table.keys.gm)).seq).toBe(1);
  });
});

test('a damaged table can be deleted by whoever was its GM last, and by nobody else', async () => {
  const server = await startTestServer();
  const { path, keys, gm, ana } = await gather(server);
  await gm.do({ type: 'setRole', seat: 's2', role: 'gm' });
  await ana.do({ type: 'setRole', seat: 's1', role: 'player' });
  await server.stop();
  const store = openSqliteStore(server.config.data);
  store.database.exec(`UPDATE entries SET json = '{' WHERE seq > 3`);
  await store.close();
  await server.start();

  const statuses = [];
  for (const key of [keys.gm, keys.bia, keys.player, keys.spectator, keys.ana, keys.ana]) {
    statuses.push((await server.request('DELETE', path, { key })).status);
  }
  expect(statuses).toEqual([403, 403, 403, 403, 204, 401]);
});
