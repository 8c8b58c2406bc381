import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Room } from '../../server/tables/room.ts';
import { startTestServer } from '../support/server.ts';
import { gather, say, texts } from './support.ts';

describe.each(['websocket', 'polling', 'polling, then websocket'])('over %s', (way) => {
  const transports = way.split(', then ');

  test('a message of any length arrives whole', async () => {
    const server = await startTestServer();
    const table = await server.createTable();
    const client = await server.connect(table, table.keys.gm, { transports });
    const heard: unknown[] = [];
    client.socket.on('presence', (payload) => typeof payload === 'string' && heard.push(payload));

    // A frame's header grows at 126 and at 65,536 bytes.
    const envelope = Buffer.byteLength('42["presence","é🎲"]');
    const sent = [125, 126, 65_535, 65_536].map((bytes) => `é🎲${'x'.repeat(bytes - envelope)}`);
    for (const text of sent) server.running.services.io.emit('presence', text as never);
    await client.settled();
    expect(heard).toEqual(sent);
  });

  test('each answer comes before its update, and all in order', async () => {
    const server = await startTestServer();
    const table = await server.createTable();
    const { socket, updates, seq: start } = await server.connect(table, table.keys.gm, { transports });
    const heard: string[] = [];
    socket.on('update', ({ seq }) => heard.push(`update ${seq}`));
    const lines = Array.from({ length: 60 }, (_, index) => `line ${index}`);
    for (const id of lines) {
      socket.emit('command', { id: `the ${id}`, ...say(id) }, ({ seq }: { seq: number }) => heard.push(`ack ${seq}`));
    }
    await expect.poll(() => texts(updates)).toEqual(lines);
    expect(heard).toEqual(lines.flatMap((_, index) => ['ack', 'update'].map((is) => `${is} ${start + 1 + index}`)));
  });
});

test('a command is answered once, even if telling the table then fails', async () => {
  const server = await startTestServer();
  const { gm } = await gather(server);
  const publish = vi.spyOn(Room.prototype, 'publish').mockImplementationOnce(() => {
    throw new Error('A bug');
  });
  onTestFinished(() => publish.mockRestore());
  const answers: string[] = [];
  gm.socket.io.engine.on('data', (packet) => String(packet).startsWith('3') && answers.push(String(packet)));
  void gm.send(say('oi'));
  await gm.until(({ socket }) => socket.disconnected);
  expect(answers).toEqual([expect.stringContaining('"ok":true')]);
});

test('an id that is sent again with other content costs no link, and its neighbours in the commit stand', async () => {
  const server = await startTestServer();
  const [one, other] = [await gather(server), await gather(server)];
  const first = await one.ana.send({ id: 'the-same-id', ...say('first') });
  const [repeated, neighbour] = await Promise.all([
    one.ana.send({ id: 'the-same-id', type: 'roll', expression: 'd6' }),
    other.ana.send(say('meanwhile')),
  ]);
  expect([repeated, neighbour]).toEqual([first, { ok: true, seq: 4 }]);
  const [before] = one.spectator.snapshots;
  const late = await server.connect(one.table, one.keys.spectator);
  expect(late.snapshots).toMatchObject([{ seq: before.seq + 1, commitment: before.commitment }]);
});
