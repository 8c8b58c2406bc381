import { describe, expect, test, vi } from 'vitest';
import { seededRandom } from '#shared/dice/seeded.ts';
import { backlogLimit } from '../../server/socket/connections.ts';
import { openSqliteStore, type SqliteStore } from '../../server/store/sqlite/store.ts';
import { StoreError } from '../../server/store/store.ts';
import { checkpointEvery } from '../../server/tables/history.ts';
import { type Client, type InProcessServer, type Site, spawnServer, startTestServer } from '../support/server.ts';
import { duel, followProofs, gather, punch, say, texts, wholeLog } from './support.ts';

const databaseOf = (server: InProcessServer) => (server.running.services.store as SqliteStore).database;
const roll = (id: string) => ({ id, type: 'roll', expression: '3d6' });

/** Tables that roll without pause, and remember what was and was not acknowledged. */
async function load(site: Site) {
  const tables = await Promise.all([0, 1, 2].map(() => site.createTable()));
  const players = await Promise.all(
    tables.map(async (table) => {
      const { commitment } = (await site.connect(table, table.keys.spectator)).snapshots[0];
      return { table, commitment, acknowledged: new Map<string, number>(), unanswered: new Set<string>() };
    }),
  );
  let sent = 0;

  /** Resends what went unanswered, rolls on, and calls `interrupt` after that many answers. */
  async function runUntil(answers: number, interrupt: () => Promise<unknown>) {
    let interrupted: Promise<unknown> | undefined;
    const lane = async (client: Client, { acknowledged, unanswered }: (typeof players)[0], backlog: string[]) => {
      while (client.socket.connected) {
        const id = backlog.pop() ?? `command-${sent++}`;
        unanswered.add(id);
        const ack = await client.send(roll(id)).catch(() => null);
        if (!ack) return;
        unanswered.delete(id);
        if (!ack.ok) return expect(ack.code).toBe('retry');
        acknowledged.set(id, ack.seq);
        if (--answers === 0) interrupted = interrupt();
      }
    };
    const clients = await Promise.all(players.map(({ table }) => site.connect(table, table.keys.gm)));
    await Promise.all(
      players.flatMap((player, index) => {
        const backlog = [...player.unanswered];
        return [0, 1, 2, 3].map(() => lane(clients[index], player, backlog));
      }),
    );
    return interrupted;
  }

  /** Returns the ids that the journal holds although their sender never heard so. */
  async function audit() {
    const unheard = players.map(async ({ table, commitment, acknowledged }) => {
      const log = await wholeLog(site, table.id, table.keys.spectator);
      const stored = new Map(log.slice(1).map(({ seq, proof }) => [proof?.nonce ?? '', seq]));
      expect(log.map(({ seq }) => seq)).toEqual(log.map((_, index) => index + 1));
      expect(stored.size).toBe(log.length - 1);
      expect([...acknowledged].filter(([id, seq]) => stored.get(id) !== seq)).toEqual([]);
      const [now] = (await site.connect(table, table.keys.spectator)).snapshots;
      expect(followProofs(commitment, log)).toBe(now.commitment);
      return [...stored.keys()].filter((id) => !acknowledged.has(id));
    });
    return (await Promise.all(unheard)).flat();
  }

  return { runUntil, audit, acknowledged: () => players.reduce((sum, player) => sum + player.acknowledged.size, 0) };
}

test('after 20 kills under load, every acknowledged command is there once', async () => {
  const server = await spawnServer();
  const { runUntil, audit, acknowledged } = await load(server);
  const random = seededRandom(6);
  for (let kill = 0; kill < 20; kill++) {
    await runUntil(20 + Math.floor(random() * 80), () => server.kill('SIGKILL'));
    await server.start();
  }
  await audit();
  expect(acknowledged()).toBeGreaterThanOrEqual(400);
});

test('SIGTERM drains: whatever was committed was also answered', async () => {
  const server = await spawnServer();
  const { runUntil, audit } = await load(server);
  expect(await runUntil(100, () => server.kill('SIGTERM'))).toBe(0);
  await server.start();
  expect(await audit()).toEqual([]);
});

test('clients come back by themselves after a graceful restart', async () => {
  const server = await startTestServer();
  const table = await server.createTable();
  const gm = await server.connect(table, table.keys.gm, { reconnection: true, reconnectionDelay: 1 });
  await server.restart();
  await gm.until(({ snapshots }) => snapshots.length === 2);
  expect(await gm.do(say('back'))).toBe(2);
});

describe('a store that fails', () => {
  test('when full, refuses clearly, changes nothing, and recovers without a restart', async () => {
    const server = await startTestServer();
    const { table, keys, gm, ana, mira, spectator, settled } = await duel(server);
    const database = databaseOf(server);
    database.exec(`PRAGMA max_page_count = ${database.value('PRAGMA page_count')}`);
    const { view, seq } = gm;
    const attack = { id: 'the-attack', ...punch(ana, mira), narration: 'x'.repeat(10_000) };

    expect(await ana.send(attack)).toMatchObject({ code: 'store-failed', message: expect.stringContaining('disk') });
    const fighters = [{ name: 'Thug', sheet: {}, copies: 40 }];
    await expect(server.createTable({ fighters })).rejects.toThrow(/503.*store-failed/);
    await settled();
    expect(gm.seq).toBe(seq);
    expect((await server.connect(table, keys.gm)).snapshots).toMatchObject([{ seq, view }]);

    database.exec('PRAGMA max_page_count = 1000000');
    expect(await ana.do(attack)).toBe(seq + 1);
    await spectator.event('attacked');
    expect(followProofs(spectator.snapshots[0].commitment, spectator.updates)).toBe(
      spectator.updates.at(-1)?.proof?.link,
    );
  });

  test('still gives an accepted id its first answer', async () => {
    const server = await startTestServer();
    const { gm } = await gather(server);
    const first = await gm.send(roll('the-roll'));
    databaseOf(server).exec('PRAGMA query_only = ON');
    expect(await gm.send(roll('another-roll'))).toMatchObject({ code: 'store-failed' });
    expect(await gm.send(roll('the-roll'))).toEqual(first);
  });

  test.each([true, false])('at a commit (written: %s), answers retry and reloads the table', async (written) => {
    const server = await startTestServer();
    const table = await server.createTable();
    const gm = await server.connect(table, table.keys.gm, { reconnection: true, reconnectionDelay: 1 });
    const database = databaseOf(server);
    const run = database.run.bind(database);
    const failing = vi.spyOn(database, 'run').mockImplementation((sql, values) => {
      if (sql !== 'COMMIT' || written) run(sql, values);
      if (sql === 'COMMIT') throw new StoreError('failed', Object.assign(new Error(), { code: 'SQLITE_IOERR_FSYNC' }));
    });

    expect(await gm.send(roll('in-doubt'))).toMatchObject({ code: 'retry' });
    failing.mockRestore();
    await gm.until(({ snapshots }) => snapshots.length === 2);
    expect(gm.seq).toBe(written ? 2 : 1);
    expect([await gm.do(roll('in-doubt')), await gm.do(roll('the-next-one'))]).toEqual([2, 3]);
  });

  test('during a handshake, leaves the client trying until it gets in', async () => {
    const server = await startTestServer();
    const table = await server.createTable();
    const holderOf = vi
      .spyOn(server.running.services.store, 'holderOf')
      .mockRejectedValueOnce(new StoreError('failed'));
    const gm = await server.connect(table, table.keys.gm, { reconnection: true, reconnectionDelay: 1 });
    expect([gm.you.role, holderOf.mock.settledResults[0].type]).toEqual(['gm', 'rejected']);
  });
});

test('a client that stops reading is dropped, and the table plays on', async () => {
  const server = await startTestServer();
  const { gm, spectator } = await gather(server);
  await gm.until(({ presence }) => presence?.watching === 1);
  Reflect.get(spectator.socket.io.engine.transport, 'ws').pause();
  // The system's own socket buffers fill first.
  const enough = 8 * backlogLimit;
  const line = { type: 'roll', expression: '1000d6' };
  const connections = server.running.services.io.sockets.sockets;
  while (connections.size === 4 && gm.received.length < enough)
    await Promise.all([say('x'.repeat(10_000)), line].map((each) => gm.send(each)));
  await gm.until(({ presence }) => presence?.watching === 0);
  expect(server.logs).toContain('stopped reading');
  await gm.do(say('still here'));
});

test.each([
  ['an entry that is not JSON', `UPDATE entries SET json = '{"private words' WHERE seq = ${checkpointEvery + 2}`],
  ['a missing entry', `DELETE FROM entries WHERE seq = ${checkpointEvery + 1}`],
  ['no entry at all', 'DELETE FROM checkpoints WHERE table_id = :id; DELETE FROM entries WHERE 1'],
  [
    'a patch that does not fit',
    `UPDATE entries SET json = json_set(json, '$.patch', json('[{"op":"add","path":["a","b"]}]')) WHERE 1`,
  ],
  ['an entry in a newer format', `UPDATE entries SET json = json_set(json, '$.format', 99) WHERE 1`],
  ['a checkpoint without its fight', `UPDATE checkpoints SET json = json_remove(json, '$.state.fight') WHERE 1`],
])('a table with %s is refused, and takes no other down', async (_damage, sql) => {
  const server = await startTestServer();
  const [sound, damaged] = [await gather(server), await gather(server)];
  await Promise.all(Array.from({ length: checkpointEvery }, () => damaged.gm.send(say('…'))));
  await server.stop();
  const store = openSqliteStore(server.config.data);
  store.database.exec(`${sql} AND table_id = :id`.replaceAll(':id', `'${damaged.table.id}'`));
  await store.close();
  await server.start();

  await expect(server.connect(damaged.table, damaged.keys.gm)).rejects.toMatchObject({
    data: { code: 'table-damaged' },
  });
  expect(await server.get(damaged.path, damaged.keys.gm)).toMatchObject({
    status: 500,
    body: { code: 'table-damaged' },
  });
  await (await server.connect(sound.table, sound.keys.gm)).do(say('fine'));
  expect(texts(await wholeLog(server, sound.table.id, sound.keys.gm))).toEqual(['fine']);
  expect([server.logs.includes(damaged.table.id), server.logs.includes('private words')]).toEqual([true, false]);
});

describe('a table that is deleted while it is being read', () => {
  async function deletedAtNextRead() {
    const server = await startTestServer();
    const { id, keys } = await server.createTable();
    const { store, tables } = server.running.services;
    await tables.open(id);
    const entries = store.entries.bind(store);
    vi.spyOn(store, 'entries').mockImplementation(async (table, range) => {
      // Catching up has no upper bound, and reading the past does.
      if (range.before) await tables.delete(id);
      return entries(table, range);
    });
    return { server, get: (path: string) => server.get(`/api/tables/${id}/${path}`, keys.gm) };
  }

  test('breaks off its archive, which would have gaps', async () => {
    const { get } = await deletedAtNextRead();
    await expect(get('archive')).rejects.toThrow();
  });

  test('is not taken for a damaged one', async () => {
    const { server, get } = await deletedAtNextRead();
    expect(await get('replay?after=1')).toMatchObject({ status: 404, body: { code: 'table-deleted' } });
    expect((await server.get('/healthz')).body).toEqual({ ok: true });
  });
});
