import { expect, test } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import { type Site, startTestServer } from '../support/server.ts';
import { gather } from './support.ts';

const rows = ['.+'.padEnd(100, '.'), ...Array(99).fill('.'.repeat(100))];
const fighters = [
  { name: 'Kael', side: 'A', at: [0, 0], sheet: {} },
  { name: 'Mira', side: 'B', at: [9, 9], sheet: {} },
];

async function upload(site: Site, path: string, key: string, bytes: number, start = 'ffd8ff') {
  const body = Buffer.concat([Buffer.from(start, 'hex')], bytes);
  const response = await fetch(`${site.url}${path}/pictures`, {
    method: 'POST',
    headers: { authorization: `Bearer ${key}` },
    body,
  });
  return { status: response.status, ...(await response.json()) };
}

test('a door sends one row, and a map with the largest picture survives a restart and an archive', async () => {
  const server = await startTestServer();
  const { gm, spectator, keys, path, table } = await gather(server, { map: { rows }, fighters });
  const { id } = await upload(server, path, keys.gm, limits.mapPictureBytes);
  await gm.do({ type: 'setMap', map: { rows, picture: { id, x: 0, y: 0, width: 100, height: 100 } } });
  await gm.do({ type: 'start', initiative: 'agreed' });
  const seq = await gm.do({ type: 'door', prompt: gm.prompt.number, at: [1, 0] });
  await spectator.until((client) => client.seq === seq);
  expect(JSON.stringify(spectator.updates.at(-1)).length).toBeLessThan(1500);
  expect(spectator.view.fight.map?.rows[0].slice(0, 3)).toBe('./.');

  await server.restart();
  const archive = await server.get(`${path}/archive`, keys.gm);
  const { body: copy } = await server.request('POST', '/api/tables/import', { body: archive.body });
  for (const each of [table, copy]) {
    expect((await server.connect(each, each.keys.gm)).view.fight.map).toEqual(gm.view.fight.map);
    const picture = await server.get(`/api/tables/${each.id}/pictures/${id}`, each.keys.spectator);
    expect(Number(picture.headers.get('content-length'))).toBe(limits.mapPictureBytes);
  }
});

test('a map’s picture comes from a GM, is checked by its bytes, and counts in the table’s budget', async () => {
  const server = await startTestServer();
  const { gm, keys, path } = await gather(server);
  expect(await upload(server, path, keys.ana, 100)).toMatchObject({ status: 403, code: 'gm-only' });
  expect(await upload(server, path, keys.gm, 100, '3c737667')).toMatchObject({ status: 415, code: 'not-a-picture' });
  expect(await upload(server, path, keys.gm, limits.mapPictureBytes + 1)).toMatchObject({
    status: 413,
    code: 'message-too-big',
  });
  const answers = [];
  for (let count = 0; count < 10; count += 1)
    answers.push(await upload(server, path, keys.gm, limits.mapPictureBytes - count));
  expect(answers.map(({ status }) => status)).toEqual([...Array(9).fill(201), 409]);
  expect(answers.at(-1)?.code).toBe('no-room-for-picture');
  await gm.do({ type: 'say', text: 'There is still room to play.' });
});

test('pointing reaches everyone, from a seat only, and is not journalled', async () => {
  const { ana, spectator, everyone } = await gather(await startTestServer(), { map: { rows }, fighters });
  const { seq } = ana;
  expect(await spectator.socket.emitWithAck('point', [1, 1])).toMatchObject({ code: 'spectator' });
  expect(await ana.socket.emitWithAck('point', [100, 1])).toMatchObject({ code: 'bad-square' });
  expect(await ana.socket.emitWithAck('point', 'there')).toMatchObject({ code: 'malformed' });
  expect(await ana.socket.emitWithAck('point', [3, 4])).toEqual({ ok: true });
  const told = JSON.stringify(['pointed', { seat: ana.you.seat, at: [3, 4] }]);
  await Promise.all(everyone.map((client) => client.until(({ received }) => received.includes(told))));
  expect(await ana.do({ type: 'say', text: 'Ali.' })).toBe(seq + 1);
});
