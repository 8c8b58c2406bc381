import { expect, test } from 'vitest';
import type { PastFight, ReplayPage } from '#shared/protocol/messages.ts';
import { patched } from '#shared/table/patches.ts';
import { chanceFrom, randomSheet, secret } from '../properties/tables.ts';
import { type Client, type Site, startTestServer } from '../support/server.ts';
import { exampleFight, playUntil } from './support.ts';

function timeline({ view, steps }: Pick<ReplayPage, 'view' | 'steps'>) {
  return steps.map(({ seq, events, proof, patch }) => ({ seq, events, proof, view: (view = patched(view, patch)) }));
}

async function replayed(server: Site, id: string, key: string, from: number, limit: number) {
  const pages: ReplayPage[] = [];
  for (let after: number | null = from; after !== null; after = pages[pages.length - 1].next) {
    pages.push((await server.get(`/api/tables/${id}/replay?after=${after}&limit=${limit}`, key)).body);
  }
  return pages;
}

const steps = (gm: Client, count: number) => {
  const end = gm.seq + count;
  return playUntil(gm, () => gm.seq >= end);
};

test.each(['sons-of-freedom', 'space-d20'])('%s: every step is what each viewer had live', async (ruleset) => {
  const server = await startTestServer();
  const { table, gm } = await exampleFight(server, ruleset);
  const keys = [table.keys.gm, await server.join(table, 'Ana'), table.keys.spectator];
  const viewers = await Promise.all(keys.map((key) => server.connect(table, key)));

  const sheet = randomSheet(ruleset, chanceFrom(1), secret);
  const lurker = { name: `${secret} sniper`, side: 'B', sheet, hidden: true, veiled: true };
  await gm.do({ type: 'addFighters', fighters: [lurker, { name: 'Boss', side: 'B', sheet, veiled: true }] });
  const sniper = Object.values(gm.view.fight.fighters).find(({ hidden }) => hidden)?.id;
  await gm.do({ type: 'setNotes', notes: `${secret} notes` });
  await gm.do({ type: 'start' });
  await gm.do({ type: 'roll', expression: `d20 ${secret}`, visibility: 'gm' });
  await gm.do({ type: 'say', text: 'For Ana alone', to: [viewers[1].you.seat] });
  await gm.do({ type: 'setOut', fighter: sniper, out: 'fled' });
  await steps(gm, 4);
  await gm.do({ type: 'undo', action: gm.view.gm?.undo });
  await gm.do({ type: 'redo', undo: gm.view.gm?.redo });
  await gm.do({ type: 'undo', action: gm.view.gm?.undo });
  await playUntil(gm);
  await gm.do({ type: 'nextFight', keepDamage: false });
  const revealedAt = await gm.do({ type: 'setSecrecy', fighter: sniper, hidden: false, veiled: false });
  // Past a checkpoint, with a fight left unfinished.
  while (gm.seq < 60) await gm.do({ type: 'say', text: 'Waiting' });
  await gm.do({ type: 'start' });
  await steps(gm, 3);
  await Promise.all(viewers.map((viewer) => viewer.settled()));
  await server.restart();

  for (const [index, viewer] of viewers.entries()) {
    const [{ seq, view }] = viewer.snapshots;
    const live = timeline({ view, steps: viewer.updates });
    expect(live.length).toBeGreaterThan(45);
    for (const limit of [7, 200]) {
      expect((await replayed(server, table.id, keys[index], seq, limit)).flatMap(timeline)).toEqual(live);
    }
    const early = await server.get(`/api/tables/${table.id}/replay?after=1&before=${revealedAt}`, keys[index]);
    const first = await server.get(`/api/tables/${table.id}/fights?before=${revealedAt}`, keys[index]);
    expect([early.text.includes(secret), first.text.includes(secret)]).toEqual([index === 0, index === 0]);
    expect(early.text.includes('For Ana alone')).toBe(index < 2);
  }
});

test('the list of fights pages from the newest, and says where each one stops', async () => {
  const server = await startTestServer();
  const { table, gm } = await exampleFight(server, 'sons-of-freedom');
  const list = async (query = '') =>
    (await server.get(`/api/tables/${table.id}/fights?${query}`, table.keys.spectator)).body;
  expect(await list()).toEqual({ fights: [], more: false });

  const starts = [];
  while (starts.length < 3) {
    starts.push(await gm.do({ type: 'start' }));
    await gm.do({ type: 'endFight' });
    await gm.do({ type: 'nextFight', keepDamage: false });
  }
  expect(await list('limit=2')).toMatchObject({
    more: true,
    fights: [
      { number: 3, began: starts[2], before: null },
      { number: 2, began: starts[1], before: starts[2] },
    ],
  });
  const oldest = await list(`before=${starts[1]}`);
  expect(oldest).toMatchObject({ more: false, fights: [{ number: 1, began: starts[0] }] });
  expect(oldest.fights[0].fighters).toContainEqual({ name: 'Kael', side: 'A' });
});

test('an undone start is no fight, and the fight that was gone back to runs on to its true ending', async () => {
  const server = await startTestServer();
  const { table, gm } = await exampleFight(server, 'sons-of-freedom');
  const list = async (query = '') => {
    const { body } = await server.get(`/api/tables/${table.id}/fights?${query}`, table.keys.spectator);
    return body.fights.map(({ number, began, before }: PastFight) => [number, began, before]);
  };
  const undo = () => gm.do({ type: 'undo', action: gm.view.gm?.undo });
  async function clear(winner: string) {
    await gm.do({ type: 'endFight', winner });
    await gm.do({ type: 'nextFight', keepDamage: false });
  }

  await gm.do({ type: 'start' });
  await undo();
  expect(await list()).toEqual([]);
  const first = await gm.do({ type: 'start' });
  await clear('A');
  const phantom = await gm.do({ type: 'start' });
  await undo();
  expect(await list()).toEqual([[1, first, null]]);
  await gm.do({ type: 'redo', undo: gm.view.gm?.redo });
  expect(await list()).toEqual([
    [2, phantom, null],
    [1, first, phantom],
  ]);

  for (let actions = 0; actions < 3; actions += 1) await undo();
  await clear('B');
  await undo();
  await gm.do({ type: 'redo', undo: gm.view.gm?.redo });
  const second = await gm.do({ type: 'start' });
  const both = [
    [2, second, null],
    [1, first, second],
  ];
  expect(await list()).toEqual(both);
  await server.restart();
  expect(await list()).toEqual(both);
  expect(await list(`before=${phantom + 1}&limit=1`)).toEqual([both[1]]);
});

test('bad requests are refused, and a place beyond the end has no steps', async () => {
  const server = await startTestServer();
  const { id, keys } = await server.createTable();
  const get = (path: string, key = keys.spectator) => server.get(`/api/tables/${id}/${path}`, key);
  for (const path of ['replay', 'replay?after=0', 'replay?after=x', 'replay?after=1&limit=201', 'fights?limit=21']) {
    expect((await get(path)).status, path).toBe(400);
  }
  for (const path of ['fights', 'replay?after=1']) {
    expect((await get(path, keys.player)).body.code).toBe('invitation-only');
    expect((await get(path, 'x'.repeat(22))).body.code).toBe('bad-key');
  }
  expect((await get('replay?after=999')).body).toMatchObject({ steps: [], next: null });
});
