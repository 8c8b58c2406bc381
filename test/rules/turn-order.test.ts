import { expect, test } from 'vitest';
import { brawler, gunner, type Scene, sonsOfFreedom, spaceD20, trio } from '../support/scene.ts';
import { gm, spectator } from '../support/table.ts';

const standing = (scene: Scene) => [scene.turn, scene.fight.round];
const bleed = (scene: Scene, fighter: string, countdown?: object) =>
  scene.gm('addCondition', { fighter, name: 'Bleeding', damagePerTurn: 1, countdown });

test.each([
  ['A', [], ['B', 1]],
  ['B', ['A'], ['C', 1]],
  ['C', ['A', 'B'], ['A', 2]],
])('removing %s in their own turn passes it on, and the round rises at most once', (fighter, earlier, expected) => {
  const scene = trio();
  scene.idle(...earlier);
  scene.gm('removeFighter', { fighter });
  expect(standing(scene)).toEqual(expected);
});

test('removing A in B’s turn leaves B acting, with the same actions left', () => {
  const scene = spaceD20({ A: gunner(), B: gunner(), C: gunner() }).start();
  scene.idle('A');
  scene.move('B', 'act', { cost: 'standard' });
  scene.gm('removeFighter', { fighter: 'A' });
  expect([scene.turn, scene.fight.turn?.left]).toEqual(['B', { standard: 1, metres: 20 }]);
});

test('a fight with nobody in it can be neither started nor advanced', () => {
  const scene = sonsOfFreedom({});
  expect([scene.refusal(null, 'start'), scene.refusal(null, 'skip')]).toEqual(['nobody-to-fight', 'no-fight']);
});

test('with A down when a round starts, B starts', () => {
  const scene = trio();
  scene.idle('A', 'B');
  scene.gm('setDamage', { fighter: 'A', damage: 10 });
  scene.idle('C');
  expect([...standing(scene), scene.order]).toEqual(['B', 2, ['A', 'B', 'C']]);
});

test('adding D and moving C while wounded B acts costs no damage and no duration', () => {
  const scene = trio();
  bleed(scene, 'B', { fighter: scene.id('B'), turns: 2 });
  scene.idle('A');
  const before = scene.fighter('B');
  scene.gm('addFighters', { fighters: [{ name: 'D', ...brawler() }], place: 'first' });
  scene.reorder('C', 'D', 'A', 'B');
  expect([scene.turn, scene.fighter('B')]).toEqual(['B', before]);
  scene.idle('B');
  expect(scene.fighter('B')).toMatchObject({ damage: 1, conditions: [{ countdown: { turns: 1 } }] });
});

test('swapping the current A with C gives each of the three one turn', () => {
  const scene = trio();
  scene.reorder('C', 'B', 'A');
  scene.idle('A', 'C', 'B');
  expect(standing(scene)).toEqual(['C', 2]);
});

test('six players who roll initiative from the same screen get six values and one order', () => {
  const names = [...'ABCDEF'];
  const scene = sonsOfFreedom(Object.fromEntries(names.map((name) => [name, brawler()]))).start({ initiative: 'ask' });
  const { prompts } = scene.view(spectator).fight;
  for (const index of [3, 0, 5, 1, 4, 2]) {
    scene.move(names[index], 'rollInitiative', { prompt: prompts[index].number }, index + 1);
  }
  expect(names.map((name) => scene.fighter(name).initiative)).toEqual([5, 6, 7, 8, 9, 10]);
  expect(scene.order).toEqual(names.toReversed());
  expect(scene.view(spectator).fight.order).toEqual(scene.fight.order);
});

test('B delays behind C: one turn, one tick', () => {
  const scene = trio();
  bleed(scene, 'B');
  scene.idle('A');
  scene.move('B', 'delay', { target: 'C' });
  expect([scene.turn, scene.damage('B')]).toEqual(['C', 0]);
  scene.idle('C');
  expect(scene.refusal('B', 'delay', scene.options().at(-1)?.move)).toBe('nobody-to-wait-for');
  scene.idle('B');
  expect([...standing(scene), scene.damage('B')]).toEqual(['A', 2, 1]);
});

test.each([
  ['the target', 'B', 'C'],
  ['the attacker', 'A', 'B'],
])('removing %s of a pending attack lets the fight go on', (_who, fighter, next) => {
  const scene = trio();
  scene.move('A', 'attack', { target: 'B', with: 'fist' }, 3);
  scene.gm('removeFighter', { fighter });
  expect([scene.turn, scene.prompt?.kind]).toEqual([next, 'turn']);
});

test('removing someone who owes an opportunity attack lets the move finish', () => {
  const scene = spaceD20({ A: gunner(), B: gunner(), C: gunner() }).start();
  scene.move('A', 'move', { metres: 5, backTo: [scene.id('B')] });
  scene.gm('removeFighter', { fighter: 'B' });
  expect([scene.turn, scene.fight.turn?.left.metres]).toEqual(['A', 15]);
});

test('the round advances with no command from the GM', () => {
  const scene = trio();
  const seq = scene.journal.length;
  scene.idle('A', 'B', 'C');
  expect(standing(scene)).toEqual(['A', 2]);
  expect(scene.journal.slice(seq).map(({ seat }) => seat)).not.toContain(gm.seat);
});

test('a skipped turn still ticks, and two tabs that skip it advance once', () => {
  const scene = trio();
  bleed(scene, 'A');
  const prompt = scene.prompt?.number;
  scene.gm('skip', { prompt });
  expect(scene.refusal(null, 'skip', { prompt })).toBe('stale');
  expect([scene.turn, scene.damage('A')]).toEqual(['B', 1]);
});

const patrol = () => spaceD20({ A: gunner(), B: gunner(), C: gunner() }).start();

test.each([
  ['free', ['A', 1]],
  ['standard', ['B', 1]],
])('after a %s action and a turn given to C, the next is %j', (cost, expected) => {
  const scene = patrol();
  scene.move('A', 'act', { cost });
  scene.gm('giveTurn', { fighter: 'C' });
  scene.idle('C');
  expect(standing(scene)).toEqual(expected);
});

test('a turn given to someone who had acted comes back after they delay it', () => {
  const scene = trio();
  scene.idle('A');
  scene.gm('giveTurn', { fighter: 'A' });
  scene.move('A', 'delay', { target: 'B' });
  scene.idle('B');
  expect(standing(scene)).toEqual(['A', 1]);
});

test.each([
  ['a reorder', (scene: Scene) => [scene.reorder('B', 'C', 'A', 'D'), scene.idle('A')]],
  ['a given turn', (scene: Scene) => [scene.gm('giveTurn', { fighter: 'C' }), scene.idle('C')]],
])('a reinforcement placed up next is next after %s, and only once', (_, disturb) => {
  const scene = trio();
  scene.gm('addFighters', { fighters: [{ name: 'D', ...brawler() }], place: 'next' });
  disturb(scene);
  expect([...standing(scene), scene.fight.upNext]).toEqual(['D', 1, undefined]);
});

test('the queue of reinforcements names no hidden one to the audience', () => {
  const scene = trio();
  scene.gm('addFighters', { fighters: [{ name: 'D', ...brawler(), hidden: true }], place: 'next' });
  expect(scene.fight.upNext).toEqual([scene.id('D')]);
  expect(JSON.stringify(scene.view(spectator))).not.toContain(scene.id('D'));
});
