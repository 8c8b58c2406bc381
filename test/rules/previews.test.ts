import { expect, test } from 'vitest';
import { brawler, eventOf, facesOf, gunner, type Scene, sonsOfFreedom, spaceD20 } from '../support/scene.ts';
import { spectator } from '../support/table.ts';

/** Plays a move on the real table with these faces, then takes it back. */
function trial(scene: Scene, name: string, move: object, faces: number[]) {
  const seq = scene.journal.length;
  const script = [...faces];
  scene.dice = () => script.shift() ?? 1;
  expect(scene.tryMove(name, move).ok).toBe(true);
  const events = scene.log(spectator, seq);
  scene.rewind(seq);
  return events;
}
const outcomeOf = (...args: Parameters<typeof trial>) => eventOf(trial(...args), 'defended')?.outcome;

const weapons = ['sword', 'firearm', 'shock', 'grenade', 'missile'];

test.each(['fist', ...weapons])('each defence against a %s shows its exact chance and risk', (weapon) => {
  const scene = sonsOfFreedom({ A: brawler({ weapons }), B: brawler({ implants: ['super-jump', 'steel-arms'] }) });
  scene.start().gm('addModifier', { fighter: 'B', reason: 'Mud', value: -2, on: 'defence' });
  scene.move('A', 'attack', { target: 'B', with: weapon }, 5);

  for (const { move } of scene.options()) {
    const hits = facesOf(6)
      .flatMap((face) => outcomeOf(scene, 'B', move, [face]) ?? [])
      .filter(({ hit }) => hit);
    const damages = hits.map(({ damage = 0 }) => damage);
    const preview = scene.preview(move, spectator);
    expect(preview?.chance).toBeCloseTo(1 - hits.length / 6);
    if (hits.length < 6) expect(preview?.needs).toBe(hits.length + 1);
    expect(preview?.risk).toEqual({
      ...{ min: Math.min(...damages), max: Math.max(...damages), effects: hits[0].effects ?? [] },
      criticalChance: hits.filter(({ critical }) => critical).length / 6,
    });
  }
});

test('an even punch lands 15 times in 36, and less often against the best defence of a fast target', () => {
  const scene = sonsOfFreedom({ A: brawler(), B: brawler(), C: brawler({ implants: ['super-speed'] }) }).start();
  const punch = { type: 'attack', with: 'fist', range: 'near' };
  expect(scene.preview({ ...punch, target: 'B' })?.chance).toBeCloseTo(15 / 36);
  expect(scene.preview({ ...punch, target: 'C' })?.chance).toBeCloseTo(6 / 36);
});

test('a chaser needs only to match the runner', () => {
  const scene = sonsOfFreedom({ A: brawler(), B: brawler() }).start();
  scene.move('A', 'flee', {}, 5);
  expect(scene.preview({ type: 'chase' })).toMatchObject({ needs: 5, chance: expect.closeTo(2 / 6) });
});

test('a shot, and the Reflex against it, show the chances that all the faces give', () => {
  const okro = gunner({ DES: 3, weapon: { proficiency: 2, damage: '1d8+1' } });
  const scene = spaceD20({ A: okro, B: gunner({ DES: 2, armour: { kind: 'medium' } }) }).start();
  const shot = { type: 'attack', target: 'B', weapon: 0 };
  const reflex = { type: 'defend', with: 'reflex' };
  const seq = scene.journal.length;
  let hits = 0;
  for (const face of facesOf(20)) {
    scene.move('A', 'attack', shot, face);
    const landed = facesOf(20).filter((each) => outcomeOf(scene, 'B', reflex, [each])?.hit).length;
    expect(scene.preview(reflex, spectator)?.chance).toBeCloseTo(1 - landed / 20);
    hits += landed;
    scene.rewind(seq);
  }
  expect(scene.preview(shot, spectator)?.chance).toBeCloseTo(hits / 400);

  scene.move('A', 'attack', shot, 10);
  const [min, max] = [
    [1, 1, 20],
    [1, 8, 1],
  ].map((faces) => outcomeOf(scene, 'B', reflex, faces)?.damage);
  expect([min, max]).toEqual([1, 9]);
  expect(scene.preview(reflex)?.risk).toMatchObject({ min, max });
});

test('players get no odds against a veiled NPC', () => {
  const scene = spaceD20({ A: gunner(), B: { ...gunner(), veiled: true } }).start();
  const shot = { type: 'attack', target: 'B', weapon: 0 };
  expect(scene.preview(shot, spectator)).not.toHaveProperty('chance');
  expect(scene.preview(shot)?.chance).toBeCloseTo(190 / 400);
});
