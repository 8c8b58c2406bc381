import { expect, test, vi } from 'vitest';
import { StoreError } from '../../server/store/store.ts';
import { type Client, ManualClock, startTestServer } from '../support/server.ts';
import { duel, punch, say, wholeLog } from './support.ts';

const seconds = 1000;
const day = 86_400 * seconds;

async function timedDuel() {
  const clock = new ManualClock();
  const server = await startTestServer({ clock });
  const party = await duel(server, { timer: 30 });
  const left = ({ view }: Client) => ((view.clock?.deadline ?? Number.NaN) - clock.now()) / seconds;
  const timeOuts = async () =>
    (await wholeLog(server, party.table.id, party.keys.gm)).filter(({ events }) => events[0].type === 'timedOut')
      .length;
  async function seatsLeave() {
    await party.spectator.until(({ presence }) => presence?.online.length === 3);
    for (const client of [party.gm, party.ana, party.bia]) client.close();
    await party.spectator.until(({ presence }) => presence?.online.length === 0);
  }
  return { ...party, server, clock, left, timeOuts, seatsLeave };
}

test('at the deadline, and no sooner, the turn passes once', async () => {
  const { server, table, clock, gm, mira, left, timeOuts } = await timedDuel();
  const { number } = gm.prompt;
  clock.advance(30 * seconds - 1);
  expect(await timeOuts()).toBe(0);
  clock.advance(1);
  await gm.event('timedOut');
  expect([gm.view.fight.turn?.fighter, left(gm), await timeOuts()]).toEqual([mira, 30, 1]);
  expect(await server.running.services.store.seqOf(table.id, null, `timeout:${number}`)).toBe(gm.seq);
});

test('a defender who runs out of time defends, with a proof', async () => {
  const { clock, ana, mira } = await timedDuel();
  await ana.do(punch(ana, mira));
  const { number } = ana.prompt;
  clock.advance(30 * seconds);
  await ana.event('defended');
  expect(ana.updates.at(-1)?.proof?.nonce).toBe(`timeout:${number}`);
});

test('the timer stands still while only spectators are online', async () => {
  const { server, table, keys, clock, left, timeOuts, seatsLeave } = await timedDuel();
  clock.advance(10 * seconds);
  await seatsLeave();
  clock.advance(3 * day);
  expect(await timeOuts()).toBe(0);

  const bia = await server.connect(table, keys.bia);
  expect(left(bia)).toBe(20);
  clock.advance(20 * seconds);
  await bia.event('timedOut');
});

test('the timer survives a restart, and the time that the server was down does not count', async () => {
  const { server, table, keys, clock, gm, left, timeOuts } = await timedDuel();
  clock.advance(10 * seconds);
  await gm.do(say('the last entry'));
  await server.stop();
  clock.advance(day);
  await server.start();

  const ana = await server.connect(table, keys.ana);
  expect([left(ana), await timeOuts()]).toEqual([20, 0]);
  clock.advance(20 * seconds);
  await ana.event('timedOut');
});

test('taking a seat at an empty table does not start its clock', async () => {
  const { server, table, clock, left, seatsLeave } = await timedDuel();
  await seatsLeave();
  clock.advance(day);
  const key = await server.join(table, 'Caio');
  await server.restart();
  clock.advance(day);
  expect(left(await server.connect(table, key))).toBe(30);
});

test("neither another's disconnection nor switching the timer off and on shortens a clock", async () => {
  const { server, table, keys, clock, gm, bia, left, timeOuts } = await timedDuel();
  clock.advance(10 * seconds);
  bia.close();
  await gm.until(({ presence }) => presence?.online.join() === 's1,s2');
  clock.advance(5 * seconds);
  expect(left(await server.connect(table, keys.bia))).toBe(15);

  await gm.do({ type: 'configure', settings: { timer: 0 } });
  await gm.do({ type: 'configure', settings: { timer: 30 } });
  clock.advance(29 * seconds);
  expect([left(gm), await timeOuts()]).toEqual([1, 0]);
  clock.advance(1 * seconds);
  await gm.event('timedOut');
});

test('a time-out that the store refuses is tried again', async () => {
  const { server, clock, gm, timeOuts } = await timedDuel();
  vi.spyOn(server.running.services.store, 'transact').mockRejectedValueOnce(new StoreError('failed'));
  clock.advance(30 * seconds);
  expect(await timeOuts()).toBe(0);
  clock.advance(5 * seconds);
  await gm.event('timedOut');
});

test('when the clock cannot be woken on arrival, it still is before any time-out', async () => {
  const { server, table, keys, clock, left, timeOuts, seatsLeave } = await timedDuel();
  await seatsLeave();
  clock.advance(day);
  vi.spyOn(server.running.services.store, 'transact').mockRejectedValueOnce(new StoreError('failed'));
  const ana = await server.connect(table, keys.ana);
  clock.advance(0);
  await ana.until(() => left(ana) === 30);
  expect(await timeOuts()).toBe(0);
});
