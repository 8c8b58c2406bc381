import { expect, test } from 'vitest';
import { isCovered, metresBetween, reaches, walksFor } from '#shared/rules.ts';
import { brawler, gunner, type Scene, sonsOfFreedom, spaceD20 } from '../support/scene.ts';
import { spectator } from '../support/table.ts';

const rows = ['....#...', '....+.o.', '....#...'];

const walksAt = (scene: Scene) => {
  const view = scene.view(spectator);
  return walksFor(view, view.fight.prompts[0]);
};

test.each([
  ['Sons of Freedom', () => sonsOfFreedom({ A: brawler({ at: [1, 1] }), B: brawler({ at: [0, 1] }) }, {}, rows)],
  ['Space d20', () => spaceD20({ A: gunner({ at: [1, 1] }), B: gunner({ at: [0, 1] }) }, {}, rows)],
])('in %s, each walk that a bot is offered is accepted, and costs what it says', (_name, table) => {
  const walks = walksAt(table().start());
  // The room left of the door, less the two fighters' squares.
  expect(new Set(walks.map(({ at }) => `${at}`)).size).toBe(10);
  for (const { move, at, metres, threats } of walks) {
    const scene = table().start();
    const before = scene.view().fight.turn?.left.metres;
    scene.move('A', 'walk', move);
    const { prompts, turn } = scene.view().fight;
    expect(prompts[0].kind).toBe(threats.length > 0 ? 'opportunity' : 'turn');
    if (threats.length === 0) expect([scene.fighter('A').at, turn?.left.metres]).toEqual([at, before - metres]);
  }
});

test('a step away from an enemy is a risk, or costs double when taken facing', () => {
  const scene = spaceD20({ A: gunner({ at: [1, 0] }), B: gunner({ at: [0, 0] }) }, {}, ['...']).start();
  expect(walksAt(scene)).toMatchObject([
    { at: [2, 0], metres: 2, threats: [scene.id('B')] },
    { at: [2, 0], metres: 4, threats: [] },
  ]);
});

test('a bot can ask about distance, sight, range and cover', () => {
  const scene = spaceD20({ A: gunner({ at: [3, 1] }), B: gunner({ at: [7, 1] }) }, {}, rows).start();
  const asks = (reach?: object) => reaches(scene.view(), [3, 1], [7, 1], reach);
  expect([metresBetween([3, 1], [7, 2]), asks()]).toEqual([9, false]);
  scene.move('A', 'door', { at: [4, 1] });
  expect([asks(), asks({ range: 8 }), asks({ range: 7 }), asks({ range: 'melee' })]).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect([isCovered(scene.view(), [3, 1], [7, 1]), isCovered(scene.view(), [7, 1], [3, 1])]).toEqual([true, false]);
});

test('without a map there are no walks and no cover, and everything is in reach', () => {
  const scene = spaceD20({ A: gunner(), B: gunner() }).start();
  const view = scene.view();
  expect([walksAt(scene), isCovered(view, [0, 0], [9, 9]), reaches(view, [0, 0], [9, 9])]).toEqual([[], false, true]);
});
