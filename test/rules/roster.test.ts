import { expect, test } from 'vitest';
import { brawler, eventOf, gunner, sonsOfFreedom, spaceD20, trio } from '../support/scene.ts';
import { gm } from '../support/table.ts';

const thug = { name: 'Thug', ...brawler() };

test('×3 copies are numbered, and a squad rolls one initiative', () => {
  const scene = sonsOfFreedom({ A: brawler() });
  scene.gm('addFighters', { fighters: [{ ...thug, copies: 3, squad: true }] });
  scene.gm('start', {}, 2, 5);
  expect(scene.order).toEqual(['Thug 1', 'Thug 2', 'Thug 3', 'A']);
});

test('fighters who name the same squad roll one initiative', () => {
  const scene = sonsOfFreedom({ A: brawler() });
  scene.gm('addFighters', { fighters: ['B', 'C'].map((name) => ({ ...thug, name, squad: 'thugs' })) });
  scene.gm('start', {}, 2, 5);
  expect(scene.order).toEqual(['B', 'C', 'A']);
});

test.each([
  ['first', 'C'],
  ['next', 'Thug'],
])('a newcomer placed %s, in B’s turn: %s follows', (place, next) => {
  const scene = trio();
  scene.idle('A');
  scene.gm('addFighters', { fighters: [thug], place });
  scene.idle('B');
  expect(scene.turn).toBe(next);
});

test('NPCs can defend by themselves; players never do', () => {
  const scene = sonsOfFreedom({ A: brawler(), B: { ...brawler({ RES: 6 }), npc: true } }).start();
  scene.gm('configure', { settings: { npcsDefend: true } });
  const events = scene.move('A', 'attack', { target: 'B', with: 'fist' }, 4, 2);
  expect(eventOf(events, 'defended')?.roll?.kind).toBe('absorb');
  scene.move('B', 'attack', { target: 'A', with: 'fist' }, 4);
  expect(scene.prompt?.kind).toBe('defence');
});

test('a player’s edit in mid-fight is a log line, unless the sheets are locked', () => {
  const scene = trio();
  const edit = { fighter: 'A', name: 'A', sheet: brawler({ FOR: 6 }).sheet };
  expect(scene.refusal('B', 'editFighter', edit)).toBe('not-your-fighter');
  expect(scene.move('A', 'editFighter', edit)).toMatchObject([{ before: [{ value: 4 }], after: [{ value: 6 }] }]);
  scene.gm('configure', { settings: { sheetsLocked: true } });
  expect(scene.refusal('A', 'editFighter', edit)).toBe('sheets-locked');
});

test.each([
  [true, 4],
  [false, 0],
])('the next fight, keeping damage: %s', (keepDamage, damage) => {
  const scene = spaceD20({ A: gunner(), B: gunner() }).start();
  expect(scene.gm('setDamage', { fighter: 'A', damage: 4 })).toMatchObject([{ from: 10, to: 6 }]);
  scene.gm('endFight');
  scene.gm('nextFight', { keepDamage });
  expect([scene.start().damage('A'), scene.fight.round]).toEqual([damage, 1]);
});

test('a resumed fight goes on with one side standing', () => {
  const scene = sonsOfFreedom({ A: brawler(), B: brawler() }).start();
  scene.move('A', 'surrender');
  scene.gm('resumeFight');
  scene.idle('B', 'B');
  expect(scene.fight).toMatchObject({ phase: 'fighting', round: 3 });
});

test('a table keeps its last GM', () => {
  expect(trio().refusal(null, 'setRole', { seat: gm.seat, role: 'player' })).toBe('last-gm');
});

test('an edit made on an older version of a sheet is refused', () => {
  const scene = sonsOfFreedom({ A: brawler() });
  const save = (editedAt?: number) =>
    scene.send(scene.seat('A'), { type: 'editFighter', fighter: scene.id('A'), name: 'Ana', sheet: {}, editedAt });
  scene.gm('editFighter', { fighter: 'A', name: 'A', ...brawler({ FOR: 6 }) });
  expect(save(0)).toMatchObject({ code: 'sheet-changed' });
  expect(save(scene.fighter('A').editedAt).ok).toBe(true);
});

test('a GM’s NPCs can gather the players on one side, and one undo takes back both', () => {
  const scene = sonsOfFreedom({ A: brawler(), B: brawler() });
  const sides = () => Object.values(scene.fight.fighters).map(({ side }) => side);
  const command = { fighters: [{ name: 'Thug', sheet: {}, side: 'B' }], playersSide: 'A' };
  expect(scene.send(scene.seat('A'), { type: 'addFighters', ...command })).toMatchObject({ code: 'gm-only' });
  scene.gm('addFighters', command);
  expect(sides()).toEqual(['A', 'A', 'B']);
  scene.gm('undo');
  expect(sides()).toEqual(['A', 'B']);
});
