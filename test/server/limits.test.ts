import { expect, test, vi } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import { ManualClock, startTestServer } from '../support/server.ts';
import { gather, say } from './support.ts';

const times = <T>(length: number, each: (index: number) => T) =>
  Promise.all(Array.from({ length }, (_, index) => each(index)));

test.each([
  ['chat', say('é'.repeat(10_000)), say('é'.repeat(10_001)), '10,000'],
  ['a name', { type: 'rename', name: 'n'.repeat(60) }, { type: 'rename', name: 'n'.repeat(61) }, '60'],
  ['a message', { ...say('oi'), pad: 'é'.repeat(32_000) }, { ...say('oi'), pad: 'é'.repeat(33_000) }, '64 kB'],
  ...[
    ['an expression', `d6 ${'a'.repeat(197)}`, `d6 ${'a'.repeat(198)}`, '200'],
    ['brackets', `${'('.repeat(20)}d6${')'.repeat(20)}`, `${'('.repeat(21)}d6${')'.repeat(21)}`, '20'],
    ['dice', '1000d6', '1001d6', '1,000'],
    ['sides', 'd10000', 'd10001', '10,000'],
  ].map(([what, at, past, limit]) => [
    what,
    { type: 'roll', expression: at },
    { type: 'roll', expression: past },
    limit,
  ]),
] as [string, object, object, string][])(
  '%s may reach its limit, and past it the refusal names it',
  async (_what, at, past, limit) => {
    const { ana } = await gather(await startTestServer());
    expect(await ana.send(past)).toMatchObject({ ok: false, message: expect.stringContaining(limit) });
    expect(await ana.send(at)).toEqual({ ok: true, seq: 4 });
  },
);

test('a request body over its limit is refused by size', async () => {
  const server = await startTestServer();
  const body = { name: 'Arena', ruleset: 'space-d20', pad: 'x'.repeat(limits.sheetImportBytes) };
  const answer = await server.request('POST', '/api/tables', { body });
  expect(answer).toMatchObject({ status: 413, body: { code: 'message-too-big', facts: { limit: 1024 } } });
});

test('a table holds 200 fighters', async () => {
  const { gm } = await gather(await startTestServer());
  const add = (copies: number) => gm.send({ type: 'addFighters', fighters: [{ name: 'Thug', sheet: {}, copies }] });
  expect((await times(5, () => add(40))).every(({ ok }) => ok)).toBe(true);
  expect(await add(1)).toMatchObject({ code: 'too-many-fighters', facts: { limit: 200 } });
});

test('a table holds 100 seats', async () => {
  const server = await startTestServer();
  const table = await server.createTable();
  await times(99, (index) => server.join(table, `Player ${index}`));
  await expect(server.join(table, 'One more')).rejects.toThrow(/409.*too-many-seats.*100/);
});

test('a table holds 2,000 spectators over all servers, and seats still get in', async () => {
  const server = await startTestServer();
  const table = await server.createTable();
  vi.spyOn(server.running.services.store, 'presenceElsewhere').mockResolvedValue({ online: [], watching: 1_998 });
  const watch = () => server.connect(table, table.keys.spectator);
  const [first] = await times(2, watch);
  await expect(watch()).rejects.toMatchObject({ data: { code: 'table-full', facts: { limit: 2_000 } } });

  const gm = await server.connect(table, table.keys.gm);
  first.close();
  await gm.until(({ presence }) => presence?.watching === 1_999);
  expect((await watch()).you).toEqual({ role: 'spectator' });
});

test("a seat's tabs share 20 commands a second, and other seats have their own", async () => {
  const clock = new ManualClock();
  const server = await startTestServer({ rateLimit: true, clock });
  const { table, keys, ana, bia } = await gather(server);
  const phone = await server.connect(table, keys.ana);
  const acks = await times(25, (index) => [ana, phone][index % 2].send(say('oi')));
  const refusal = { code: 'rate-limited', message: expect.stringContaining('20 commands a second') };
  expect(acks.filter(({ ok }) => !ok)).toMatchObject(Array(5).fill(refusal));
  expect(await bia.send(say('oi'))).toMatchObject({ ok: true });
  clock.advance(1000);
  expect(await ana.send(say('oi'))).toMatchObject({ ok: true });
});

test('a flood is read in sips and answered in full, while another table plays', async () => {
  const server = await startTestServer({ rateLimit: true, clock: new ManualClock() });
  const [flooded, quiet] = [await gather(server), await gather(server)];
  let answered = 0;
  const flood = times(3_000, () => flooded.ana.send(say('x'.repeat(200))).finally(() => answered++));
  await flooded.gm.event('said');
  for (const text of ['one', 'two', 'three']) await quiet.ana.do(say(text));
  expect(answered).toBeLessThan(3_000);
  expect((await flood).filter(({ ok }) => ok)).toHaveLength(20);
});

test('a flood over long polling is cut off', async () => {
  const server = await startTestServer({ rateLimit: true, clock: new ManualClock() });
  const { table, keys, gm } = await gather(server);
  const flooder = await server.connect(table, keys.spectator, { transports: ['polling'] });
  for (let sent = 0; sent < 3_000; sent++) flooder.socket.emit('anything');
  await flooder.until(({ socket }) => socket.disconnected);
  expect(await gm.do(say('still here'))).toBe(4);
});

test('an address makes 60 tables an hour, whatever it claims to be', async () => {
  const server = await startTestServer({ rateLimit: true });
  await times(60, () => server.createTable());
  const call = { body: { name: 'Arena', ruleset: 'space-d20' }, headers: { 'x-forwarded-for': '192.0.2.1' } };
  expect(await server.request('POST', '/api/tables', call)).toMatchObject({
    status: 429,
    body: { code: 'rate-limited', message: expect.stringContaining('60 new tables') },
  });
});

test('after 60 wrong keys an address is told to wait, but a valid key still works', async () => {
  const server = await startTestServer({ rateLimit: true });
  const table = await server.createTable();
  const path = `/api/tables/${table.id}`;
  const wrong = await times(60, async () => (await server.get(path, 'wrong')).status);
  expect(new Set(wrong)).toEqual(new Set([401]));
  expect((await server.get(path, 'wrong')).status).toBe(429);
  await expect(server.connect(table, 'wrong')).rejects.toMatchObject({ data: { code: 'rate-limited' } });
  expect((await server.get(path, table.keys.gm)).status).toBe(200);
  await server.connect(table, await server.join(table, 'Ana'));
});

test('behind a proxy, the address is the one that the proxy saw', async () => {
  const server = await startTestServer({ rateLimit: true, trustProxy: 1 });
  const from = async (hops: string) =>
    (await server.request('GET', '/api/tables/none', { headers: { 'x-forwarded-for': hops } })).status;
  await times(60, (index) => from(`198.51.100.${index}, 192.0.2.1`));
  expect([await from('192.0.2.1'), await from('192.0.2.1, 192.0.2.2')]).toEqual([429, 401]);
});

test('a seat keeps its 20 newest connections', async () => {
  const server = await startTestServer();
  const { table, keys, ana, bia } = await gather(server);
  const tabs = [];
  for (let opened = 1; opened < limits.connectionsPerSeat; opened++) tabs.push(await server.connect(table, keys.ana));
  await ana.do(say('still here'));
  const dismissed = new Promise((resolve) => ana.socket.once('dismissed', resolve));
  tabs.push(await server.connect(table, keys.ana));
  expect(await dismissed).toMatchObject({ code: 'too-many-connections', facts: { limit: 20 } });
  for (const each of [tabs[0], tabs.at(-1), bia]) expect(await each.send(say('here'))).toMatchObject({ ok: true });
});

test.each([
  ['2001:db8:1:2::1', '2001:0DB8:1:2:ffff::9', '2001:db8:1:3::1'],
  ['192.0.2.1', '::ffff:192.0.2.1', '::ffff:192.0.2.2'],
])('the limits count %s with %s, and not with %s', async (first, same, other) => {
  const server = await startTestServer({ rateLimit: true, trustProxy: 1 });
  const guess = async (from: string) =>
    (await server.request('GET', '/api/tables/none', { key: 'wrong', headers: { 'x-forwarded-for': from } })).status;
  await times(limits.wrongKeysPerMinute, () => guess(first));
  expect([await guess(same), await guess(other)]).toEqual([429, 401]);
});
