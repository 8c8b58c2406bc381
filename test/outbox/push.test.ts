import { expect, test } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import { punch, say } from '../server/support.ts';
import { defend, hour, lookAway, minute, pass, put, runFor, second, watchedDuel } from './support.ts';

test('a seat is told of its move on each of its devices, in a notice that only they can read', async () => {
  const { table, push, device, sent, ana, bia, mira } = await watchedDuel();
  await Promise.all([device('bia', 'phone'), device('bia', 'laptop'), device('ana')]);
  await lookAway(ana, bia);
  await ana.do(punch(ana, mira));
  await ana.do(say('Your go.'));
  await sent();
  expect(push.told.sort()).toEqual(['laptop: Defend yourself', 'phone: Defend yourself']);
  const { seat } = bia.you;
  expect(push.taken[0].notice).toEqual({
    title: 'Defend yourself',
    body: 'Arena',
    path: `/t/${table.id}`,
    seat,
    locale: 'en',
  });
});

test('nothing goes to a seat that has the table in sight anywhere, nor for its own move', async () => {
  const { server, table, keys, push, device, sent, ana, bia, mira } = await watchedDuel();
  await Promise.all([device('ana'), device('bia')]);
  await server.connect(table, keys.bia);
  await lookAway(ana, bia);
  await ana.do(punch(ana, mira));
  await sent();
  await bia.do(defend(bia));
  await sent();
  expect(push.told).toEqual([]);
  await bia.do(pass(bia));
  await sent();
  expect(push.told).toEqual(['ana: Your move']);
});

test('a GM is told of a verdict, and a player of an asked test', async () => {
  const { push, device, sent, gm, ana, bia, kael, mira } = await watchedDuel();
  await Promise.all([device('gm'), device('ana')]);
  await gm.do({ type: 'configure', options: { pace: 'forum' } });
  await lookAway(gm, ana);
  await ana.do({ ...punch(ana, mira), narration: 'A jab.', aim: 'chin' });
  await bia.settled();
  await bia.do({ ...defend(bia), narration: 'She takes it.' });
  await sent();
  await gm.do({ type: 'askTest', fighters: [kael], check: { attribute: 'FOR' } });
  await sent();
  expect(push.told).toEqual(['gm: A verdict waits for you', 'ana: The GM asks for a test']);
});

test('an undo or a redo sends nothing again', async () => {
  const { push, device, sent, gm, ana, bia } = await watchedDuel();
  await Promise.all([device('ana'), device('bia')]);
  await lookAway(ana, bia);
  await ana.do(pass(ana));
  await Promise.all([sent(), gm.settled()]);
  await gm.do({ type: 'undo', action: gm.view.gm?.undo });
  await sent();
  await gm.do({ type: 'redo', undo: gm.view.gm?.redo });
  await sent();
  expect(push.told).toEqual(['bia: Your move']);
});

test('a newer notice replaces one that waits here or at the service, and a stale one is dropped', async () => {
  const { push, device, sent, after, gm, ana, bia, mira } = await watchedDuel();
  await device('bia');
  await lookAway(bia);
  push.always = { status: 503 };
  await ana.do(punch(ana, mira));
  await Promise.all([sent(), gm.settled()]);
  push.always = undefined;
  await gm.do(defend(gm));
  await after(minute);
  expect(push.told).toEqual(['bia: Your move']);

  await gm.do({ type: 'askTest', fighters: [mira], check: { attribute: 'FOR' } }).then(sent);
  expect(new Set(push.taken.map(({ topic }) => topic)).size).toBe(1);

  await gm.do({ type: 'cancelTest', prompt: gm.view.asks[0].number });
  await gm.do(pass(gm));
  push.next.push({ status: 429, headers: { 'retry-after': '30' } });
  await gm.do(pass(gm)).then(sent);
  await gm.do(pass(gm));
  await after(minute);
  expect(push.told).toEqual(['bia: Your move', 'bia: The GM asks for a test']);
});

test('a reminder comes with a quarter of the time left, even to a device that joined late', async () => {
  const { server, clock, push, device, sent, ana, bia } = await watchedDuel({ timer: 240, timerRuns: 'always' });
  await Promise.all([device('ana'), device('bia')]);
  await lookAway(ana, bia);
  await runFor(clock, 3 * minute - second, server).then(sent);
  expect(push.told).toEqual([]);
  await runFor(clock, second, server).then(sent);
  expect(push.taken).toMatchObject([{ ttl: 60, notice: { deadline: { at: ana.view.clock?.deadline } } }]);

  await ana.do(pass(ana));
  await Promise.all([sent(), bia.settled()]);
  await bia.do(pass(bia)).then(sent);
  await runFor(clock, 3 * minute, server).then(sent);
  expect(push.told).toEqual([
    'ana: Your deadline is near',
    'bia: Your move',
    'ana: Your move',
    'ana: Your deadline is near',
  ]);
});

test.each([30 * second, 10 * minute])(
  'a reminder moves with its deadline when the server was down for %i ms, and comes once',
  async (outage) => {
    const { server, clock, push, device, sent, ana } = await watchedDuel({ timer: 240, timerRuns: 'always' });
    const at = (ana.view.clock?.deadline ?? 0) + outage;
    await device('ana');
    await runFor(clock, 170 * second, server);
    await server.stop();
    clock.advance(outage);
    await server.start();
    await server.running.services.alarms.settled();
    await runFor(clock, 9 * second, server).then(sent);
    expect(push.told).toEqual([]);
    await runFor(clock, second, server).then(sent);
    await runFor(clock, 50 * second, server).then(sent);
    expect(push.taken.map(({ notice }) => notice.deadline?.at)).toEqual([at]);
  },
);

test.each([404, 410])('a subscription that answers %i is dropped', async (status) => {
  const { server, table, push, device, sent, after, gm, bia, mira } = await watchedDuel();
  await device('bia');
  await lookAway(bia);
  push.next.push({ status });
  await gm.do(punch(gm, mira));
  await sent();
  await gm.do(defend(gm));
  await after(hour);
  expect([push.requests, await server.running.services.store.contacts(table.id)]).toEqual([1, []]);
});

test('a seat keeps its newest devices, each once, until it switches one off', async () => {
  const { server, path, keys, clock, push, device, sent, ana, bia } = await watchedDuel();
  const subscriptions = [];
  for (let count = 0; count <= limits.devicesPerSeat; count += 1) {
    clock.advance(1);
    subscriptions.push(await device('bia', `d${count}`));
  }
  await put(server, `${path}/push`, keys.bia, { ...subscriptions[3], locale: 'en' });
  await server.request('DELETE', `${path}/push`, { key: keys.bia, body: subscriptions[1] });
  await server.request('DELETE', `${path}/push`, { key: keys.ana, body: subscriptions[2] });
  await lookAway(bia);
  await ana.do(pass(ana));
  await sent();
  expect(push.taken.map((each) => Number(each.device.slice(1))).sort((a, b) => a - b)).toEqual([
    2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
});
