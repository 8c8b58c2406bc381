import { describe, expect, test } from 'vitest';
import { chainLength } from '../../server/tables/chain.ts';
import { checkpointEvery } from '../../server/tables/history.ts';
import { idleMilliseconds } from '../../server/tables/tables.ts';
import { ManualClock, startTestServer } from '../support/server.ts';
import { duel, followProofs, gather, punch, say, sturdy, texts, wholeLog } from './support.ts';

describe('connecting', () => {
  test.each(['websocket', 'polling'])('works over %s', async (transport) => {
    const server = await startTestServer();
    const table = await server.createTable();
    const gm = await server.connect(table, table.keys.gm, { transports: [transport] });
    expect(gm.snapshots).toEqual([
      {
        seq: 1,
        you: { role: 'gm', seat: 's1' },
        view: gm.view,
        commitment: expect.any(String),
        now: expect.any(Number),
      },
    ]);
    expect(await gm.send(say('oi'))).toEqual({ ok: true, seq: 2 });
    await gm.event('said');
    expect(gm.updates).toEqual([
      { seq: 2, patch: [], events: [{ type: 'said', by: { seat: 's1', name: '' }, text: 'oi' }] },
    ]);
  });

  test('a wrong key is a connect_error that carries the refusal', async () => {
    const server = await startTestServer();
    const table = await server.createTable();
    const data = { ok: false, code: 'bad-key', message: expect.stringContaining('Ask the GM') };
    for (const key of ['wrong', undefined, 7, { length: 1 }, 'a\0b']) {
      await expect(server.connect(table, key)).rejects.toMatchObject({ data });
    }
    await expect(server.connect({ id: [table.id] }, table.keys.gm)).rejects.toMatchObject({ data });
  });

  test.each(['websocket', 'polling'])(
    'over %s, a browser must come from this host or the public URL',
    async (transport) => {
      const server = await startTestServer({ publicUrl: 'https://mesa.example' });
      const table = await server.createTable();
      const from = (origin: string) =>
        server.connect(table, table.keys.gm, { transports: [transport], extraHeaders: { origin } }).then(
          () => 'in',
          () => 'out',
        );
      expect(await Promise.all([server.url, 'https://mesa.example'].map(from))).toEqual(['in', 'in']);
      const foreign = ['https://other.example', 'http://mesa.example', 'http://127.0.0.1:1', 'null'];
      expect(await Promise.all(foreign.map(from))).toEqual(foreign.map(() => 'out'));
    },
  );

  test('a command sent before the snapshot arrives is answered after it', async () => {
    const server = await startTestServer();
    const table = await server.createTable();
    const gm = await server.connect(table, table.keys.gm);
    gm.socket.disconnect();
    const ack = gm.send(say('early'));
    gm.socket.connect();
    expect(await ack).toEqual({ ok: true, seq: 2 });
    expect(gm.snapshots.map(({ seq }) => seq)).toEqual([1, 1]);
  });
});

describe('updates', () => {
  test("everyone's patched view equals a fresh snapshot, also after a restart", async () => {
    const server = await startTestServer();
    const { table, keys, gm, ana, bia, mira, everyone, settled } = await duel(server);
    await gm.do({ type: 'addFighters', fighters: [{ name: 'Sniper', sheet: sturdy, hidden: true }], place: 'last' });
    await ana.do(punch(ana, mira));
    await settled();
    await bia.do({ type: 'defend', prompt: bia.prompt.number, with: 'absorb' });
    await settled();

    await server.restart();
    const fresh = await Promise.all(
      [keys.gm, keys.ana, keys.bia, keys.spectator].map((key) => server.connect(table, key)),
    );
    expect(everyone.map(({ view }) => view)).toEqual(fresh.map(({ view }) => view));
    expect(everyone.map(({ received }) => received.includes('Sniper'))).toEqual([true, false, false, false]);
  });

  test('someone who may see nothing of an entry is sent nothing', async () => {
    const server = await startTestServer();
    const { gm, ana, bia, everyone, settled } = await gather(server);
    const notes = await gm.do({ type: 'setNotes', notes: 'secret' });
    const whisper = await ana.do({ ...say('psst'), to: [gm.you.seat] });
    const blind = await bia.do({ type: 'roll', expression: 'd20', visibility: 'blind' });
    await settled();
    const heard = everyone.map(({ updates }) => updates.map(({ seq }) => seq));
    expect(heard).toEqual([[notes, whisper, blind], [whisper], [blind], []]);
    expect(bia.events.map(({ type }) => type)).toEqual(['rolledBlind']);
  });

  test('simultaneous commands reach every screen in one order', async () => {
    const server = await startTestServer();
    const { gm, ana, bia, everyone, settled } = await gather(server);
    await Promise.all(
      [gm, ana, bia].flatMap((client) => [1, 2, 3, 4].map(() => client.send({ type: 'roll', expression: 'd20' }))),
    );
    await settled();
    expect(gm.updates.map(({ seq }) => seq)).toEqual(Array.from({ length: 12 }, (_, index) => 4 + index));
    for (const client of everyone) expect(client.updates).toEqual(gm.updates);
  });

  test('a NUL or a lone surrogate in chat survives a restart', async () => {
    const server = await startTestServer();
    const { table, keys, ana } = await gather(server);
    await ana.do(say('a\0b\ud800c'));
    await server.restart();
    expect(texts(await wholeLog(server, table.id, keys.gm))).toEqual(['a\0b\ud800c']);
  });
});

describe('refusals', () => {
  test('come with a code and words, and change nothing', async () => {
    const server = await startTestServer();
    const { gm, bia, spectator, kael, settled } = await duel(server);
    const { seq } = gm;
    const acks = await Promise.all([
      spectator.send(say('oi')),
      bia.send(punch(bia, kael)),
      bia.send({ type: 'endFight' }),
      bia.send({ type: 'dance' }),
      bia.send({ type: 'say', text: 7 }),
      bia.send({ ...say('oi'), id: 'short' }),
      gm.send({ type: 'join', name: 'Eve' }),
      gm.send({ type: 'timeout', prompt: gm.prompt.number }),
    ]);
    const codes = 'spectator not-your-turn gm-only unknown-command malformed malformed unknown-command unknown-command';
    expect(acks).toMatchObject(
      codes.split(' ').map((code) => ({ ok: false, code, message: expect.stringContaining(' ') })),
    );
    await settled();
    expect(gm.seq).toBe(seq);
  });

  test('a client that omits its callback, or sends other events, does no harm', async () => {
    const server = await startTestServer();
    const { ana } = await gather(server);
    ana.socket.emit('command').emit('command', 1, 2).emit('error', 'x').emit('update', {});
    ana.socket.emit('command', { id: 'no-callback', ...say('still works') });
    expect(await ana.socket.emitWithAck('command')).toMatchObject({ code: 'malformed' });
    expect(await ana.event('said')).toMatchObject({ text: 'still works' });
  });
});

describe('a command id', () => {
  const roll = { id: 'the-same-id', type: 'roll', expression: 'd20' };

  test('gets its first answer again, also after a restart, and rolls once', async () => {
    const server = await startTestServer();
    const { table, keys, ana } = await gather(server);
    const first = { ok: true, seq: 4 };
    expect(await Promise.all([ana.send(roll), ana.send(roll)])).toEqual([first, first]);
    await server.restart();
    const again = await server.connect(table, keys.ana);
    expect(await again.send(roll)).toEqual(first);
    expect((await wholeLog(server, table.id, keys.gm)).filter(({ proof }) => proof)).toHaveLength(1);
  });

  test('belongs to its seat, and is not used up by a refusal', async () => {
    const { ana, bia } = await gather(await startTestServer());
    expect(await ana.send({ ...roll, expression: 'nonsense' })).toMatchObject({ ok: false });
    expect([await ana.do(roll), await bia.do(roll)]).toEqual([4, 5]);
  });
});

describe('dice', () => {
  test('proofs hold across chain renewals, checkpoints and a restart', async () => {
    const server = await startTestServer();
    const { table, keys, spectator } = await gather(server);
    for (const rolls of [chainLength + 3, chainLength - 3]) {
      const ana = await server.connect(table, keys.ana);
      await Promise.all(Array.from({ length: rolls }, () => ana.send({ type: 'roll', expression: '10d6' })));
      await server.restart();
    }
    const log = await wholeLog(server, table.id, keys.spectator);
    const [now] = (await server.connect(table, keys.spectator)).snapshots;
    expect(followProofs(spectator.snapshots[0].commitment, log)).toBe(now.commitment);
    expect(log.filter(({ proof }) => proof?.next)).toHaveLength(2);
    expect(new Set(log.flatMap(({ proof }) => proof?.link ?? [])).size).toBe(2 * chainLength);
  });

  test('only public dice take a link, and the proof holds the id and the faces', async () => {
    const { gm } = await gather(await startTestServer());
    await gm.do(say('no dice'));
    await gm.do({ type: 'roll', expression: 'd20', visibility: 'gm' });
    await gm.do({ id: 'my-own-nonce', type: 'roll', expression: 'd20' });
    const [said, secret, { proof, events }] = gm.updates;
    expect([said.proof, secret.proof]).toEqual([undefined, undefined]);
    expect(proof?.nonce).toBe('my-own-nonce');
    expect(events).toMatchObject([{ results: [{ total: proof?.dice[0][1] }] }]);
    expect(followProofs(gm.snapshots[0].commitment, gm.updates)).toBe(proof?.link);
  });
});

describe('history', () => {
  test('undo, redo and reveal read the journal from before a checkpoint and a restart', async () => {
    const server = await startTestServer();
    const { table, keys, gm: earlier, kael } = await duel(server);
    const secret = await earlier.do({ type: 'roll', expression: 'd20', visibility: 'gm' });
    const action = await earlier.do({ type: 'setDamage', fighter: kael, damage: 4 });
    await Promise.all(Array.from({ length: checkpointEvery }, () => earlier.send(say('…'))));
    await server.restart();

    const gm = await server.connect(table, keys.gm);
    const undo = await gm.do({ type: 'undo', action });
    expect(gm.view.fight.fighters[kael].damage).toBe(0);
    await gm.do({ type: 'redo', undo });
    expect(gm.view.fight.fighters[kael].damage).toBe(4);
    await gm.do({ type: 'reveal', seq: secret });
    expect(await gm.event('revealed')).toMatchObject({ of: secret });
    for (const seq of [0, Number.MAX_SAFE_INTEGER]) {
      expect(await gm.send({ type: 'reveal', seq })).toMatchObject({ code: 'nothing-to-reveal' });
    }
  });

  test('a table leaves memory once nobody has used it for a while, and comes back whole', async () => {
    const clock = new ManualClock();
    const server = await startTestServer({ clock });
    const { tables } = server.running.services;
    const [busy, idle] = [await server.createTable(), await server.createTable()];
    const gm = await server.connect(busy, busy.keys.gm);
    const key = await server.join(idle, 'Ana');
    expect(tables.size).toBe(2);
    clock.advance(idleMilliseconds);
    await gm.do(say('still here'));
    expect(tables.size).toBe(1);
    expect((await server.connect(idle, key)).view.seats.s2.name).toBe('Ana');
  });
});
