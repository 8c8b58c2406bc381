import { expect, test } from 'vitest';
import { brawler, type Scene, sonsOfFreedom } from '../support/scene.ts';
import { gm, spectator } from '../support/table.ts';

const add = (scene: Scene, name: string, more: object = {}) =>
  scene.gm('addFighters', { fighters: [{ name, ...brawler(), ...more }] });
const names = (scene: Scene, viewer = gm) => Object.values(scene.view(viewer).fight.fighters).map(({ name }) => name);

test('a fighter whose name looks like another’s gets a number, when added or renamed', () => {
  const scene = sonsOfFreedom({ Kael: brawler(), Iris: brawler() });
  add(scene, 'Ka\u200Bel');
  scene.gm('editFighter', { fighter: 'Iris', name: 'KAEL', sheet: {} });
  expect(names(scene)).toEqual(['Kael', 'KAEL 3', 'Ka\u200Bel 2']);
});

test('so does a seat, and nobody passes for the GM', () => {
  const scene = sonsOfFreedom({});
  const seats = ['Ana', 'ana', 'Mestre'].map((name) => scene.join(name));
  expect(seats.map((seat) => scene.state.seats[seat].name)).toEqual(['Ana', 'ana 2', 'Mestre 2']);
});

test('visible copies count from 1, however many are hidden', () => {
  const scene = sonsOfFreedom({});
  add(scene, 'Thug', { copies: 2, hidden: true });
  add(scene, 'Thug', { copies: 2 });
  expect(names(scene, spectator)).toEqual(['Thug 1', 'Thug 2']);
  expect(new Set(names(scene)).size).toBe(4);
  expect(scene.log(spectator).filter(({ type }) => type === 'sheetEdited')).toEqual([]);
});

test.each(['\u200B', '\u2800 \u3164', '\u0301'])('the invisible name %j is refused everywhere', (name) => {
  const scene = sonsOfFreedom({ A: brawler() });
  expect([
    scene.refusal(null, 'rename', { name }),
    scene.refusal(null, 'configure', { name }),
    scene.refusal(null, 'addFighters', { fighters: [{ name, sheet: {} }] }),
    scene.refusal(null, 'editFighter', { fighter: 'A', name, sheet: {} }),
  ]).toEqual(Array(4).fill('malformed'));
});
