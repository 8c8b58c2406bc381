import { expect, test } from 'vitest';
import { say, wholeLog } from '../server/support.ts';
import { hour, minute, pass, runFor, second, watchedDuel } from './support.ts';

/** Five minutes for each decision, whether or not anyone is there. */
async function emptyTable() {
  const party = await watchedDuel({ timer: 300, timerRuns: 'always' });
  const { server, table, keys, clock, everyone, spectator } = party;
  const began = clock.now();
  async function leave() {
    await spectator.until(({ presence }) => presence?.online.length === 3);
    for (const client of everyone.slice(0, 3)) client.close();
    await spectator.until(({ presence }) => presence?.online.length === 0);
    spectator.close();
    await expect.poll(() => server.running.services.io.sockets.sockets.size).toBe(0);
  }
  /** In seconds since the fight began. Reading the log opens the table. */
  const timeOuts = async () =>
    (await wholeLog(server, table.id, keys.gm)).flatMap(({ at = 0, events }) =>
      events[0]?.type === 'timedOut' ? (at - began) / second : [],
    );
  return { ...party, began, leave, timeOuts, run: (time: number) => runFor(clock, time, server) };
}

test('a deadline fires on time with nobody connected and the table out of memory', async () => {
  const { server, table, clock, leave, run, timeOuts } = await emptyTable();
  const { tables, store } = server.running.services;
  await leave();
  await run(5 * minute - second);
  expect(tables.size).toBe(0);
  await run(second);
  await expect
    .poll(() => (clock.advance(0), store.entries(table.id, { newestFirst: true, limit: 1 })))
    .toMatchObject([{ seat: null }]);
  expect(await timeOuts()).toEqual([300]);
});

test.each([
  ['stopped', true],
  ['asleep', false],
])('the time for which the server was %s is given back, and the deadline then fires once', async (_, stops) => {
  const { server, table, keys, clock, began, leave, run, timeOuts } = await emptyTable();
  await leave();
  await run(2 * minute);
  if (stops) await server.stop();
  clock.advance(hour);
  if (stops) await server.start();
  await server.running.services.alarms.settled();
  const spectator = await server.connect(table, keys.spectator);
  await spectator.until(({ view }) => view.clock?.deadline === began + hour + 5 * minute);

  await server.restart();
  await run(3 * minute - second);
  expect(await timeOuts()).toEqual([]);
  await run(second);
  expect(await timeOuts()).toEqual([3600 + 300]);
});

test('coming and going gives no time back', async () => {
  const { server, table, keys, began, leave, run } = await emptyTable();
  await leave();
  await run(4 * minute);
  const ana = await server.connect(table, keys.ana);
  await ana.do(say('Here.'));
  expect(ana.view.clock?.deadline).toBe(began + 5 * minute);
});

test('after three missed deadlines the table pauses, and its GM is told', async () => {
  const { server, table, path, keys, discord, push, link, device, sent, leave, run, timeOuts } = await emptyTable();
  await Promise.all([link(), device('gm')]);
  await leave();
  for (let missed = 1; missed <= 3; missed += 1) {
    await run(5 * minute - second).then(timeOuts);
    await run(second);
    expect(await timeOuts()).toHaveLength(missed);
  }
  await run(10 * minute).then(sent);
  expect(await timeOuts()).toEqual([300, 600, 900]);
  expect(push.told).toEqual(['gm: The table has paused: three deadlines in a row passed']);
  expect(discord.taken.at(-1)?.content).toMatch(/3 deadlines in a row.*waits for the \*\*GM/s);
  expect((await server.get(path, keys.gm)).body.waiting).toBe(true);

  const gm = await server.connect(table, keys.gm);
  await gm.do({ type: 'pause', paused: false });
  expect([gm.view.paused, gm.view.missed, gm.view.clock?.prompt]).toEqual([false, undefined, gm.prompt.number]);
});

test('an asked test rolls by itself, and an imported table waits for its players', async () => {
  const { server, table, path, keys, gm, kael, leave, run } = await emptyTable();
  await gm.do({ type: 'endFight' });
  await gm.do({ type: 'askTest', fighters: [kael], check: { attribute: 'FOR' } });
  const { body: copy } = await server.request('POST', '/api/tables/import', {
    body: (await server.get(`${path}/archive`, keys.gm)).body,
  });
  const { view, socket } = await server.connect(copy, copy.keys.gm);
  socket.close();
  expect([view.paused, view.asks.map(({ deadline }) => deadline)]).toEqual([true, [undefined]]);

  await leave();
  await run(5 * minute + 10 * second);
  const last = async () => (await wholeLog(server, table.id, keys.gm)).at(-1)?.events.map(({ type }) => type);
  expect(await last()).toEqual(['timedOut', 'tested']);
});

test('after a restart the computer plays on unopened, and its opponent is told', async () => {
  const { server, clock, push, device, gm, ana, mira } = await watchedDuel();
  await device('ana');
  await gm.do({ type: 'setComputer', fighter: mira, on: true });
  await ana.do(pass(ana));
  await server.restart();
  await runFor(clock, 30 * second, server);
  await push.until(({ taken }) => taken.length);
  expect(push.told).toEqual([expect.stringMatching(/^ana: (Defend yourself|Your move)$/)]);
});
