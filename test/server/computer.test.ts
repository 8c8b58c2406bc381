import { expect, test } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import { ManualClock, startTestServer } from '../support/server.ts';
import { duel, followProofs, punch, say, sturdy, wholeLog } from './support.ts';

const second = 1000;

/** Bia has handed Mira to the computer, and it is Kael's turn. */
async function computerDuel(settings?: object) {
  const clock = new ManualClock();
  const server = await startTestServer({ clock });
  const party = await duel(server, settings);
  await party.bia.do({ type: 'setComputer', fighter: party.mira, on: true });
  await party.settled();
  const log = () => wholeLog(server, party.table.id, party.keys.gm);
  /** The log is read in the table's queue, and so after any move that has come due. */
  async function movesAfter(milliseconds: number) {
    clock.advance(milliseconds);
    return (await log()).filter(({ events }) => events.some(({ byComputer }) => byComputer)).length;
  }
  return { ...party, server, clock, log, movesAfter };
}

test('it answers after its delay, a command at a time, with proven dice, and chat does not hold it up', async () => {
  const { ana, gm, mira, movesAfter, log } = await computerDuel({ computerDelay: 3 });
  await ana.do(punch(ana, mira));
  expect(await movesAfter(3 * second - 1)).toBe(0);
  await ana.do(say('Your move.'));
  expect(await movesAfter(1)).toBe(1);
  expect(await movesAfter(3 * second)).toBe(2);
  const entries = await log();
  expect(entries.at(-2)).toMatchObject({
    events: expect.arrayContaining([expect.objectContaining({ type: 'defended' })]),
    proof: {},
  });
  expect(followProofs(gm.snapshots[0].commitment, entries)).not.toBe(gm.snapshots[0].commitment);
});

test('it stops at a pause, and for a person who takes over', async () => {
  const { ana, bia, gm, mira, movesAfter } = await computerDuel();
  await ana.do(punch(ana, mira));
  await gm.do({ type: 'pause', paused: true });
  expect(await movesAfter(60 * second)).toBe(0);
  await gm.do({ type: 'pause', paused: false });
  expect(await movesAfter(second)).toBe(1);
  await bia.do({ type: 'setComputer', fighter: mira, on: false });
  expect(await movesAfter(60 * second)).toBe(1);
});

test('it waits ten seconds after an undo, even with no delay', async () => {
  const { ana, gm, movesAfter } = await computerDuel({ computerDelay: 0 });
  await ana.do({ type: 'pass', prompt: ana.prompt.number });
  expect(await movesAfter(0)).toBe(1);
  await gm.settled();
  await gm.do({ type: 'undo', action: gm.view.gm?.undo });
  expect(await movesAfter(10 * second - 1)).toBe(1);
  expect(await movesAfter(1)).toBe(2);
});

test('it answers a player who has left, and plays on after a restart', async () => {
  const { server, table, keys, ana, mira, everyone, movesAfter } = await computerDuel();
  await ana.do(punch(ana, mira));
  for (const client of everyone) client.close();
  expect(await movesAfter(second)).toBe(1);
  await server.stop();
  await server.start();
  await server.connect(table, keys.ana);
  expect(await movesAfter(second)).toBe(2);
});

const rivals = ['A', 'B'].map((side) => ({
  name: side,
  side,
  sheet: { ...sturdy, weapons: [{ kind: 'sword' }] },
  computer: 'hard',
}));

test('computers alone start their own practice, and fight only while someone watches', async () => {
  const clock = new ManualClock();
  const server = await startTestServer({ clock });
  const table = await server.createTable({ fighters: rivals, settings: { practice: true } });
  async function entriesAfter(seconds: number) {
    clock.advance(seconds * second);
    return (await wholeLog(server, table.id, table.keys.gm)).length;
  }
  expect([await entriesAfter(0), await entriesAfter(5)]).toEqual([1, 1]);
  const watcher = await server.connect(table, table.keys.spectator);
  expect([await entriesAfter(1), await entriesAfter(1)]).toEqual([2, 3]);
  watcher.close();
  const host = await server.running.services.tables.open(table.id);
  await expect.poll(() => host.isUnusedSince(Infinity)).toBe(true);
  expect(await entriesAfter(5)).toBe(3);
});

test('its moves are stored on the budget of whoever plays against it', async () => {
  const clock = new ManualClock();
  const server = await startTestServer({ clock, rateLimit: true });
  const { table, keys, ana, bia, mira } = await duel(server);
  await bia.do({ type: 'setComputer', fighter: mira, on: true });
  const seq = await ana.do(punch(ana, mira));
  server.running.services.budgets.spend('127.0.0.1', 'play', limits.playBytesPerHour);
  clock.advance(second);
  expect((await wholeLog(server, table.id, keys.gm)).at(-1)?.seq).toBe(seq);
});

test('only at practice may a player read the invitations', async () => {
  const { server, path, keys, gm } = await computerDuel();
  const statuses = () =>
    Promise.all(
      [keys.ana, keys.player, keys.spectator].map(async (key) => (await server.get(`${path}/invitations`, key)).status),
    );
  expect(await statuses()).toEqual([403, 403, 403]);
  await gm.do({ type: 'configure', settings: { practice: true } });
  expect(await statuses()).toEqual([200, 403, 403]);
});
