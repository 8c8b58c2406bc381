import { expect, test } from 'vitest';
import { brawler, type Scene, sonsOfFreedom, trio } from '../support/scene.ts';

const burn = (scene: Scene, fighter: string, turns: number) =>
  scene.gm('addCondition', {
    fighter,
    name: 'Fire',
    damagePerTurn: 1,
    countdown: { fighter: scene.id(fighter), turns },
  });

test('the same effect lasts as many turns on the first, who is acting, as on a middle and the last fighter', () => {
  const scene = trio();
  for (const name of ['A', 'B', 'C']) burn(scene, name, 2);
  for (let round = 0; round < 4; round += 1) scene.idle('A', 'B', 'C');
  expect(['A', 'B', 'C'].map((name) => scene.damage(name))).toEqual([2, 2, 2]);
});

test('an effect that expired is back, with its old count, after an undo', () => {
  const scene = trio();
  burn(scene, 'B', 1);
  scene.idle('A');
  const { conditions } = scene.fighter('B');
  scene.idle('B');
  expect(scene.conditions('B')).toEqual([]);
  scene.gm('undo');
  expect(scene.fighter('B').conditions).toEqual(conditions);
});

function nextUndoNext(scene: Scene) {
  for (const type of ['skip', 'undo', 'skip']) scene.gm(type);
}

test('next, undo, next: one wound tick', () => {
  const scene = sonsOfFreedom({ A: brawler({ weapons: ['sword'] }), B: brawler({ RES: 8 }) }).start();
  scene.move('A', 'attack', { target: 'B', with: 'sword' }, 1);
  scene.move('B', 'defend', { with: 'dodge' }, 1);
  nextUndoNext(scene);
  expect(scene.damage('B')).toBe(1);
});

test('next, undo, next: one self-repair', () => {
  const scene = sonsOfFreedom({ A: brawler({ damage: 5, implants: ['self-repair'] }), B: brawler() }).start();
  scene.idle('A', 'B');
  nextUndoNext(scene);
  expect(scene.damage('A')).toBe(4);
});

test('a fight ended by accident comes back whole, pending defence included', () => {
  const scene = trio();
  scene.move('A', 'attack', { target: 'B', with: 'fist' }, 3);
  const { fight } = scene.state;
  scene.gm('endFight');
  scene.gm('undo');
  expect(scene.state.fight).toEqual({ ...fight, prompts: [{ ...fight.prompts[0], number: expect.any(Number) }] });
  expect(scene.refusal('B', 'defend', { with: 'dodge', prompt: fight.prompts[0].number })).toBe('stale');
});

test('undo leaves the chat alone, and a new action ends the chance to redo', () => {
  const scene = trio();
  scene.idle('A');
  scene.move('B', 'say', { text: 'Wait!' });
  scene.gm('undo');
  expect(scene.turn).toBe('A');
  scene.idle('A');
  expect(scene.refusal(null, 'redo')).toBe('nothing-to-redo');
});

test('a chase that the GM cut short by ending the fight is no escape when it resumes', () => {
  const scene = trio();
  scene.move('A', 'flee', {}, 1);
  scene.gm('endFight');
  scene.gm('resumeFight');
  expect([scene.fighter('A').out, scene.turn]).toEqual([null, 'B']);
});
