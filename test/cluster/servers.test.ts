// Two server processes on one PostgreSQL.
import { expect, test } from 'vitest';
import { followProofs, punch, say, texts, wholeLog } from '../server/support.ts';
import { sql } from '../support/postgres.ts';
import { reach, roster, splitDuel, twoServers, usePostgres } from './support.ts';

const postgres = usePostgres();

async function duelOnTwo(settings?: object) {
  const servers = await twoServers(postgres());
  return { ...servers, ...(await splitDuel(servers.one, servers.two, settings)) };
}

test('servers that start together on an empty database both come up, and never print the password', async () => {
  const { one, two } = await twoServers(postgres());
  for (const server of [one, two]) {
    expect((await server.get('/healthz')).status).toBe(200);
    expect(await server.kill('SIGTERM')).toBe(0);
    expect(server.output).toContain(`PostgreSQL at 127.0.0.1:${postgres().port}`);
    expect(server.output + server.logs).not.toContain(postgres().password);
    const lines = server.logs.trim().split('\n');
    expect(lines.map((line) => JSON.parse(line).msg)).toEqual(['listening', 'stopped']);
  }
});

test('a square that is pointed at on one server shows on the other', async () => {
  const { gm, ana, spectator } = await duelOnTwo();
  await gm.do({ type: 'setMap', map: { rows: ['....'] } });
  const pointed = new Promise((resolve) => spectator.socket.once('pointed', resolve));
  await ana.socket.emitWithAck('point', [3, 0]);
  expect(await pointed).toEqual({ seat: ana.you.seat, at: [3, 0] });
});

test('a burst from both servers reaches everyone in one order, on one dice chain', async () => {
  const { one, two, table, keys, gm, ana, bia, spectator, everyone } = await duelOnTwo();
  const start = gm.seq;
  const burst = Array.from({ length: 300 }, (_, n) => [gm, ana, bia][n % 3].send({ type: 'roll', expression: 'd20' }));
  const seqs = (await Promise.all(burst)).map((ack) => ack.ok && ack.seq);
  const expected = seqs.map((_, index) => start + index + 1);
  expect(new Set(seqs)).toEqual(new Set(expected));
  await reach(everyone, start + 300);

  for (const client of everyone) {
    expect(client.updates.slice(-300).map(({ seq }) => seq)).toEqual(expected);
    expect(client.events.slice(-300)).toEqual(spectator.events.slice(-300));
  }
  const [now] = (await one.connect(table, keys.spectator)).snapshots;
  expect(followProofs(spectator.snapshots[0].commitment, spectator.updates)).toBe(now.commitment);
  expect(spectator.view).toEqual(now.view);
  expect(await wholeLog(two, table.id, keys.gm)).toEqual(await wholeLog(one, table.id, keys.gm));
});

test('one seat on both servers acts once, with the same id or with two', async () => {
  const { two, table, keys, ana, bia, mira, everyone } = await duelOnTwo();
  const tabs = [ana, await two.connect(table, keys.ana)];
  const [first, second] = await Promise.all(tabs.map((tab) => tab.send({ id: 'the-same-id', ...say('once') })));
  expect([first.ok, second]).toEqual([true, first]);

  const attack = punch(ana, mira);
  const acks = await Promise.all(tabs.map((tab) => tab.send(attack)));
  expect(acks.map((ack) => (ack.ok ? 'ok' : ack.code)).sort()).toEqual(['ok', 'stale']);
  await bia.event('attacked');
  await reach(everyone, await bia.do({ type: 'defend', prompt: bia.prompt.number, with: 'absorb' }));
  expect(ana.view).toEqual(bia.view);
});

test('secrets stay secret on the other server', async () => {
  const { gm, bia, spectator, everyone } = await duelOnTwo();
  await gm.do({ type: 'say', text: 'a whisper', to: ['s3'] });
  await reach(everyone, await gm.do(say('aloud')));
  expect([bia, spectator].map(({ received }) => received.includes('a whisper'))).toEqual([true, false]);
});

test('there is one roster', async () => {
  const { one, table, keys, gm, bia, spectator, everyone } = await duelOnTwo();
  await Promise.all(everyone.map((client) => roster(client, 's1,s2,s3', 1)));
  const [secondTab] = [await one.connect(table, keys.bia), await one.connect(table, keys.spectator)];
  bia.close();
  await Promise.all([gm, spectator].map((client) => roster(client, 's1,s2,s3', 2)));
  secondTab.close();
  await Promise.all([gm, spectator].map((client) => roster(client, 's1,s2', 2)));
  expect(gm.presence).toEqual(spectator.presence);
});

test('there is one timer, which both servers hear and only one turns into a time-out', async () => {
  const { one, table, keys, gm, bia, everyone } = await duelOnTwo({ timer: 5 });
  const { clock } = gm.view;
  expect(bia.view.clock).toEqual(clock);
  await Promise.all(everyone.map((client) => client.event('timedOut')));
  await gm.do({ type: 'configure', settings: { timer: 0 } });

  const log = await wholeLog(one, table.id, keys.gm);
  const timeOuts = log.filter(({ events }) => events[0].type === 'timedOut');
  const names = timeOuts.map(({ events: [event] }) => event.type === 'timedOut' && event.who.name);
  expect(names).toEqual(names.map((_, index) => (index % 2 ? 'Mira' : 'Kael')));
  expect(timeOuts.slice(1).filter(({ at = 0 }, index) => at < (timeOuts[index].at ?? 0) + 5000)).toEqual([]);
  expect(timeOuts[0].at).toBeGreaterThanOrEqual(clock?.deadline ?? Infinity);
});

test('both servers play the computer, and each of its moves is made once', async () => {
  const { one, table, keys, gm, everyone } = await duelOnTwo({ computerDelay: 0 });
  const sheet = { attributes: { FOR: 8, RES: 4, AGI: 2 } };
  for (const { id, name } of Object.values(gm.view.fight.fighters))
    await gm.do({ type: 'editFighter', fighter: id, name, sheet });
  await gm.do({ type: 'setComputer', side: 'A', on: true });
  await gm.do({ type: 'setComputer', side: 'B', on: true });
  await Promise.all(everyone.map((client) => client.until(({ view }) => view.fight.phase === 'over')));

  const log = await wholeLog(one, table.id, keys.gm);
  const prompts = log.flatMap(({ proof }) => proof?.nonce.match(/^computer:(\d+)/)?.[1] ?? []);
  expect(prompts.length).toBeGreaterThan(1);
  expect(new Set(prompts).size).toBe(prompts.length);
  const count = (type: string) => log.flatMap(({ events }) => events).filter((event) => event.type === type).length;
  expect([count('defended'), count('fightEnded')]).toEqual([count('attacked'), 1]);
  followProofs(gm.snapshots[0].commitment, log);
});

test('a replaced link, a removed seat and a deleted table stop working everywhere', async () => {
  const { url, one, two, table, path, keys, gm, ana, bia, spectator } = await duelOnTwo();
  const replace = async (route: string) => (await one.request('POST', path + route, { key: keys.gm })).body.key;

  const fresh = await replace('/seats/s3/key');
  await replace('/keys/spectator');
  await replace('/keys/player');
  for (const client of [bia, spectator]) {
    expect((await client.until(({ dismissed }) => dismissed)).code).toBe('key-replaced');
  }
  await expect(two.connect(table, keys.bia)).rejects.toMatchObject({ data: { code: 'bad-key' } });
  await expect(two.join(table, 'Late')).rejects.toThrow('bad-key');

  const back = await two.connect(table, fresh);
  await gm.do({ type: 'removeSeat', seat: 's3' });
  expect((await back.until(({ dismissed }) => dismissed)).code).toBe('seat-removed');

  expect((await two.request('DELETE', path, { key: keys.gm })).status).toBe(204);
  expect((await ana.until(({ dismissed }) => dismissed)).code).toBe('table-deleted');
  expect(await sql(url, 'SELECT FROM rodada.entries UNION ALL SELECT FROM rodada.keys')).toEqual([]);
});

test('text with NUL and lone surrogates, odd ids and portraits cross unchanged', async () => {
  const { one, two, table, path, keys, ana, bia } = await duelOnTwo();
  const text = `a\0b \ud800 \udfff \\u0000 '); -- 🎲`;
  await ana.do({ id: 'NULL,{"a\\"}🎲', ...say(text) });
  expect((await bia.event('said')).text).toBe(text);
  expect(await ana.send({ id: 'NULL,{"a\\"}🎲', ...say(text) })).toEqual({ ok: true, seq: ana.seq });
  expect(await ana.send({ id: 'with-\0-inside', ...say(text) })).toMatchObject({ code: 'malformed' });
  expect(texts(await wholeLog(two, table.id, keys.gm))).toEqual([text]);
  expect((await two.get('/api/tables/a%00b', keys.gm)).status).toBe(401);

  const picture = Buffer.from('89504e470d0a1a0a00ff005c27', 'hex');
  const id = await one.addPortrait(table, keys.ana, picture);
  const headers = { authorization: `Bearer ${keys.ana}` };
  const served = await fetch(`${two.url}${path}/portraits/${id}`, { headers });
  expect(Buffer.from(await served.arrayBuffer())).toEqual(picture);
});
