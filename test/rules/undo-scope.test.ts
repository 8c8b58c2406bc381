import { expect, test } from 'vitest';
import { type Scene, trio } from '../support/scene.ts';

const askB = (scene: Scene) => scene.gm('askTest', { fighters: [scene.id('B')], check: { attribute: 'AGI' } });

test('undo after asking for a test takes back the question, not the move before it', () => {
  const scene = trio();
  scene.idle('A');
  askB(scene);
  scene.gm('undo');
  expect([scene.state.asks, scene.turn]).toEqual([[], 'B']);
  scene.gm('redo');
  expect(scene.state.asks).toMatchObject([{ fighter: scene.id('B') }]);
});

test('undo brings back a cancelled test, and one lost with its fighter', () => {
  const scene = trio();
  askB(scene);
  const { asks } = scene.state;
  scene.gm('cancelTest', { prompt: asks[0].number });
  scene.gm('undo');
  expect(scene.state.asks).toEqual(asks);
  scene.gm('removeFighter', { fighter: 'B' });
  scene.gm('undo');
  expect(scene.state.asks).toEqual(asks);
});

test('undo gives a character back to the player from whom it was taken', () => {
  const scene = trio();
  const seat = scene.seat('B');
  scene.gm('assignFighter', { fighter: 'B', seat: null });
  expect(scene.state.owners[scene.id('B')]).toBeUndefined();
  scene.gm('undo');
  expect(scene.seat('B')).toBe(seat);
});

test('undo leaves a house rule as it is, and takes back the move before it', () => {
  const scene = trio();
  scene.idle('A');
  scene.gm('configure', { options: { wounds: 'stack' } });
  scene.gm('undo');
  expect([scene.fight.houseRules.wounds, scene.turn]).toEqual(['stack', 'A']);
});

test('a removed player’s claimed character is an NPC, and stays one through an undo', () => {
  const scene = trio();
  const [seat, fighter] = [scene.seat('B'), scene.id('B')];
  scene.gm('assignFighter', { fighter, seat: null, claimable: true });
  scene.play(() => scene.send(seat, { type: 'claimFighter', fighter }));
  scene.idle('A');
  scene.gm('removeSeat', { seat });
  const claim = () => scene.send(scene.seat('C'), { type: 'claimFighter', fighter }).ok;
  expect(claim()).toBe(false);
  scene.gm('undo');
  expect([scene.turn, claim()]).toEqual(['A', false]);
});
