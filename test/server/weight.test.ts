import { expect, test, vi } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import { mostCommandsWaiting } from '../../server/tables/host.ts';
import { ManualClock, type Site, startTestServer } from '../support/server.ts';
import { say, texts, wholeLog } from './support.ts';

/** About 50 kB. */
const bulky = { hp: 9, advantages: Array(20).fill({ name: 'Lore', tests: Array(40).fill('x'.repeat(60)) }) };
const recruits = (copies: number, sheet: object, side = 'A') => ({ fighters: [{ name: side, side, sheet, copies }] });

async function openTable(server: Site, body: object = {}) {
  const table = await server.createTable({ ruleset: 'space-d20', ...body });
  const path = `/api/tables/${table.id}`;
  const archive = async () => (await server.get(`${path}/archive`, table.keys.gm)).body;
  const open = async (body: unknown) => (await server.request('POST', '/api/tables/import', { body })).body;
  return { table, path, gm: await server.connect(table, table.keys.gm), archive, open };
}

test('a table’s sheets have one size limit, however they arrive', async () => {
  const server = await startTestServer();
  const tooHeavy = { code: 'sheets-too-big', message: expect.stringContaining('1 MB') };
  const body = { name: 'Arena', ruleset: 'space-d20', ...recruits(40, bulky) };
  expect((await server.request('POST', '/api/tables', { body })).body).toMatchObject(tooHeavy);

  const { gm } = await openTable(server, { fighters: [{ name: 'Light', sheet: {} }] });
  const first = `f${await gm.do({ type: 'addFighters', ...recruits(20, bulky) })}`;
  expect(await gm.send({ type: 'addFighters', ...recruits(1, bulky) })).toMatchObject(tooHeavy);
  expect(await gm.send({ type: 'editFighter', fighter: 'f1', name: 'Light', sheet: bulky })).toMatchObject(tooHeavy);
  await gm.do({ type: 'editFighter', fighter: first, name: 'Heavy', sheet: { ...bulky, hp: 8 } });
});

test('an archive cannot bring in fighters far heavier than play could make', async () => {
  const { archive, open } = await openTable(await startTestServer(), {
    fighters: [...'ABCD'].flatMap((side) => recruits(40, {}, side).fighters),
  });
  const file = await archive();
  const [created] = file.entries;
  const { fighters } = created.patch[0].value.fight;
  for (const [id, { sheet }] of Object.entries<{ sheet: object }>(fighters)) {
    const advantages = bulky.advantages.map((each) => ({ ...each, bonus: 0, speed: 0 }));
    const patch = [{ op: 'replace', path: ['fight', 'fighters', id, 'sheet'], value: { ...sheet, advantages } }];
    file.entries.push({ ...created, seq: (file.seq += 1), id, events: [], patch });
  }
  expect(await open(file)).toMatchObject({ code: 'archive-too-heavy' });
});

test('a request for a table with sheets is counted before they are read', async () => {
  const server = await startTestServer({ rateLimit: true });
  const ask = async (body: object) => (await server.request('POST', '/api/tables', { body })).status;
  const unreadable = { name: 'Arena', ruleset: 'space-d20', ...recruits(1, { hp: 'many' }) };
  expect(await ask({ name: 'Arena', ruleset: 'chess' })).toBe(400);
  for (let asked = 0; asked < limits.tablesPerHour; asked += 1) expect(await ask(unreadable)).toBe(400);
  expect(await ask(unreadable)).toBe(429);
});

test('pages of heavy entries end early, and none is lost between them', async () => {
  const server = await startTestServer();
  const { table, path, gm } = await openTable(server);
  const lines = Array.from({ length: 150 }, (_, index) => `${index}`.padEnd(limits.textLength - 1, '\u0001') + '.');
  await Promise.all(lines.map((line) => gm.send(say(line))));

  const log = await server.get(`${path}/log?after=0&limit=1000`, table.keys.spectator);
  const replay = await server.get(`${path}/replay?after=1`, table.keys.spectator);
  expect([log.text, replay.text].map(({ length }) => length < 5_000_000)).toEqual([true, true]);
  expect([log.body.more, replay.body.next]).toEqual([true, replay.body.steps.at(-1).seq]);
  expect(texts(await wholeLog(server, table.id, table.keys.spectator))).toEqual(lines);
});

test('rebuilding a past state reads the journal a little at a time', async () => {
  const server = await startTestServer();
  const { table, path, gm } = await openTable(server);
  await Promise.all(Array.from({ length: 47 }, () => gm.send(say('…'))));
  const reads = vi.spyOn(server.running.services.store, 'entries');
  await server.get(`${path}/replay?after=48`, table.keys.spectator);
  const sizes = reads.mock.settledResults.map(({ value }) => value.length);
  expect(sizes.length).toBeGreaterThan(1);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(20);
});

test('the archive of a table that has seen more player fighters than fit at once opens again', async () => {
  const server = await startTestServer();
  const { table, archive, open } = await openTable(server);
  const ana = await server.connect(table, await server.join(table, 'Ana'));
  const crowd = Array(limits.fighters).fill({ name: 'Kael', sheet: {} });
  await ana.do({ type: 'removeFighter', fighter: `f${await ana.do({ type: 'addFighters', fighters: crowd })}` });
  await ana.do({ type: 'addFighters', fighters: [crowd[0]] });
  expect(await open(await archive())).toHaveProperty('keys');
});

test('the archive of a roll under many conditions of many modifiers opens again', async () => {
  const { gm, archive, open } = await openTable(await startTestServer(), recruits(1, { hp: 9 }));
  const modifiers = Array(limits.listLength).fill({ on: 'test', value: 1 });
  for (const name of 'ABCDEF') await gm.do({ type: 'addCondition', fighter: 'f1', name, modifiers });
  await gm.do({ type: 'test', fighter: 'f1', check: { attributes: ['DES'] } });
  const { roll } = await gm.event('tested');
  expect(roll.total - roll.dice[0][1]).toBe(6 * limits.listLength);
  expect(await open(await archive())).toHaveProperty('keys');
});

test('granted attacks cannot pile up without end', async () => {
  const fighters = [...'AB'].map((side) => ({ name: side, side, sheet: { hp: 9 } }));
  const { gm } = await openTable(await startTestServer(), { fighters });
  await gm.do({ type: 'start', initiative: 'agreed' });
  const grant = () => gm.send({ type: 'grantAttack', fighter: 'f1', target: 'f1-1' });
  const answers = await Promise.all(Array.from({ length: limits.fighters + 1 }, grant));
  expect(answers.at(-1)).toMatchObject({ code: 'too-big', facts: { limit: limits.fighters } });
});

test('after a slow command a table rests, and only so many commands wait for it', async () => {
  const clock = new ManualClock();
  const server = await startTestServer({ rateLimit: true, clock });
  const [{ gm }, other] = [await openTable(server), await openTable(server)];
  const seq = await gm.do({ type: 'roll', expression: 'd6', visibility: 'gm' });
  const { store } = server.running.services;
  const read = store.entries.bind(store);
  let endRest;
  vi.spyOn(store, 'entries').mockImplementationOnce((...range) => {
    clock.advance(60_000);
    // The rest is held open, while the clock moves on for the limit on commands a second.
    // The outbox and the alarms set timers of their own, for longer than the longest rest.
    const after = clock.after.bind(clock);
    vi.spyOn(clock, 'after').mockImplementation((milliseconds, end) =>
      milliseconds === 500 && !endRest ? ((endRest = end), () => {}) : after(milliseconds, end),
    );
    return read(...range);
  });
  await gm.do({ type: 'reveal', seq });

  const waiting = [];
  while (waiting.length < mostCommandsWaiting) {
    if (waiting.length % 10 === 0) await gm.settled().then(() => clock.advance(1_000));
    waiting.push(gm.send(say('…')));
  }
  await other.gm.do(say('Meanwhile'));
  expect(gm.seq).toBe(seq + 1);
  expect(await gm.send(say('One too many'))).toMatchObject({ code: 'table-busy' });
  endRest();
  expect((await Promise.all(waiting)).filter(({ ok }) => !ok)).toEqual([]);
});
