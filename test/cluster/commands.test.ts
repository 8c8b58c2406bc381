import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rowsPerInsert } from '../../server/store/postgres/inserts.ts';
import { duel, followProofs, punch, say, wholeLog } from '../server/support.ts';
import { sql } from '../support/postgres.ts';
import { expectPlainFailure, rodada, spawnServer, startTestServer, tempFolder } from '../support/server.ts';
import { openStore, spawnOn, usePostgres } from './support.ts';

const postgres = usePostgres();

describe('a plain message, without the password, for', () => {
  function expectRefused(url: string, words: string) {
    const message = expectPlainFailure(['--port', '0', '--database-url', url], words);
    expect(message).not.toMatch(new RegExp(`${postgres().password}|hunter2`));
  }

  test('a wrong or missing password, and a missing database', () => {
    expectRefused(postgres().url().replace(postgres().password, 'hunter2'), 'the password is wrong');
    expectRefused(postgres().url().replace(`:${postgres().password}`, ''), 'password');
    expectRefused(postgres().url('nowhere'), 'no such database');
    expectRefused(`${postgres().url()}?ssl=true`, 'SSL');
  });

  test('a user without permission, and a database that cannot hold all text', async () => {
    const url = await postgres().createDatabase();
    await sql(url, `CREATE USER guest PASSWORD 'hunter2'`);
    expectRefused(url.replace(`rodada:${postgres().password}`, 'guest:hunter2'), 'lacks permission');
    expectRefused(await postgres().createDatabase(`ENCODING 'LATIN1' TEMPLATE template0`), 'UTF8');
  });

  test('data from a newer format, which is left as it was', async () => {
    const url = await postgres().createDatabase();
    await openStore(url);
    await sql(url, 'UPDATE rodada.format SET version = 99');
    expectRefused(url, 'newer Rodada (data format 99');
    expect(await sql(url, 'SELECT version FROM rodada.format')).toEqual([{ version: 99 }]);
  });
});

test('a user who only owns the database can run a server', async () => {
  await sql(postgres().url(), `CREATE USER owner PASSWORD 'p@ss/w#rd'`);
  const url = await postgres().createDatabase('OWNER owner');
  const server = await spawnOn(url.replace(`rodada:${postgres().password}`, 'owner:p%40ss%2Fw%23rd'));
  expect((await duel(server)).gm.prompt.kind).toBe('turn');
});

describe('rodada migrate', () => {
  test('keeps links, history, portraits, command ids and the dice chain', async () => {
    const old = await spawnServer();
    const { table, path, keys, gm, ana, spectator, mira, settled } = await duel(old);
    await Promise.all(Array.from({ length: rowsPerInsert }, (_, n) => gm.send(say(`${n} \0 \ud800 🎲`))));
    const picture = Buffer.from('89504e470d0a1a0a00ff', 'hex');
    const portrait = await old.addPortrait(table, keys.ana, picture);
    const attack = { id: 'the-attack', ...punch(ana, mira) };
    const seq = await ana.do(attack);
    await settled();
    const log = await wholeLog(old, table.id, keys.gm);

    const url = await postgres().createDatabase();
    const args = ['migrate', '--data', old.data, '--database-url', url];
    expectPlainFailure(args, 'Another Rodada server');
    await old.kill('SIGKILL');
    expect(rodada(...args)).toMatchObject({ status: 0, stdout: expect.stringContaining(': 1. Copied before: 0.') });

    const server = await spawnOn(url);
    expect(await wholeLog(server, table.id, keys.gm)).toEqual(log);
    const [newGm, newAna, bia] = await Promise.all(
      [keys.gm, keys.ana, keys.bia].map((key) => server.connect(table, key)),
    );
    expect(newGm.view).toEqual(gm.view);
    expect(await newAna.send(attack)).toEqual({ ok: true, seq });
    await bia.do({ type: 'defend', prompt: bia.prompt.number, with: 'dodge' });
    await server.join(table, 'Caio');
    const [now] = (await server.connect(table, keys.spectator)).snapshots;
    expect(followProofs(spectator.snapshots[0].commitment, await wholeLog(server, table.id, keys.gm))).toBe(
      now.commitment,
    );
    const headers = { authorization: `Bearer ${keys.ana}` };
    const served = await fetch(`${server.url}${path}/portraits/${portrait}`, { headers });
    expect(Buffer.from(await served.arrayBuffer())).toEqual(picture);
  });

  test('run again, undoes nothing, brings back nothing, and names what has diverged', async () => {
    const old = await startTestServer();
    const [kept, deleted] = [await old.createTable(), await old.createTable()];
    await old.stop();
    const url = await postgres().createDatabase();
    const migrate = () => rodada('migrate', '--data', old.config.data, '--database-url', url);
    migrate();
    const server = await spawnOn(url);
    const gm = await server.connect(kept, kept.keys.gm);
    await gm.do(say('in PostgreSQL'));
    await server.request('DELETE', `/api/tables/${deleted.id}`, { key: deleted.keys.gm });

    expect(migrate()).toMatchObject({ status: 0, stdout: expect.stringContaining(': 0. Copied before: 2.') });
    expect(await sql(url, 'SELECT id, head FROM rodada.tables')).toEqual([{ id: kept.id, head: '2' }]);

    const again = await spawnServer({ data: old.config.data });
    await (await again.connect(kept, kept.keys.gm)).do(say('in SQLite'));
    const late = await again.createTable();
    await again.kill('SIGTERM');
    expect(migrate()).toMatchObject({ status: 1, stderr: expect.stringContaining(kept.id) });
    expect((await server.connect(late, late.keys.gm)).seq).toBe(1);
    expect(await gm.do(say('still here'))).toBe(3);
  });
});

test('a dump taken during play restores into an empty database', async () => {
  const [url, empty] = [await postgres().createDatabase(), await postgres().createDatabase()];
  const { table, keys, gm } = await duel(await spawnOn(url));
  const file = join(tempFolder(), 'rodada.dump');
  execFileSync(join(postgres().bin, 'pg_dump'), ['--format=custom', `--file=${file}`, url]);
  execFileSync(join(postgres().bin, 'pg_restore'), ['--no-owner', `--dbname=${empty}`, file]);
  const restored = await (await spawnOn(empty)).connect(table, keys.gm);
  expect([restored.view, await restored.do(say('back'))]).toEqual([gm.view, gm.seq + 1]);
});
