import { expect, test } from 'vitest';
import { sheetFlags } from '#shared/compendium/house.ts';
import { gunner, spaceD20, withSheet } from '../support/scene.ts';

const withAbility = (ability: object) =>
  spaceD20({
    A: withSheet(gunner({ side: 'crew' }), { abilities: [ability] }),
    B: gunner(),
    C: gunner({ side: 'crew' }),
  }).start();
const onB = { ability: 0, target: 'B' };

test('a bolt needs its roll, and spends the action and the use either way', () => {
  const scene = withAbility({ name: 'Bolt', roll: 'd20+2>=15', damage: '2d4', uses: 2 });
  scene.move('A', 'use', onB, 12);
  expect([scene.damage('B'), scene.fight.turn?.left.standard]).toEqual([0, 1]);
  scene.move('A', 'use', onB, 13, 3, 4);
  expect(scene.damage('B')).toBe(7);
  scene.idle('A', 'B', 'C');
  expect(scene.refusal('A', 'use', onB)).toBe('none-left');
});

test('a free syringe raises a fallen ally, and heals no further than full', () => {
  const scene = withAbility({ name: 'Syringe', kind: 'item', cost: 'free', healing: '1d8' });
  scene.gm('setDamage', { fighter: 'C', damage: 10 });
  scene.move('A', 'use', { ability: 0, target: 'C' }, 4);
  expect(scene.fighter('C')).toMatchObject({ damage: 6, out: null });
  scene.move('A', 'use', { ability: 0, target: 'C' }, 8);
  expect([scene.damage('C'), scene.fight.turn?.left.standard]).toEqual([0, 2]);
});

test('a hex takes the whole turn, and burns for two of the target’s turns', () => {
  const scene = withAbility({ name: 'Hex', cost: 'full', condition: { name: 'Hexed', damagePerTurn: 2, turns: 2 } });
  scene.move('A', 'use', onB);
  expect(scene.refusal('A', 'attack', { target: 'B' })).toBe('no-standard-action');
  for (let round = 0; round < 3; round += 1) scene.idle('A', 'B', 'C');
  expect([scene.damage('B'), scene.conditions('B')]).toEqual([4, []]);
});

test('an ability that costs the movement needs all of it', () => {
  const scene = withAbility({ name: 'Blink', cost: 'movement' });
  scene.move('A', 'move', { metres: 1 });
  expect(scene.refusal('A', 'use', { ability: 0 })).toBe('movement-spent');
});

test('only a mystic casts without a warning', () => {
  const scene = withAbility({ name: 'Bolt' });
  const { sheet } = scene.fighter('A');
  expect(sheetFlags(scene.rules, sheet)).toEqual([{ key: 'not-mystic' }]);
  expect(sheetFlags(scene.rules, { ...sheet, class: 'Místico' })).toEqual([]);
});

test('an advantage adds to speed, and by itself to the tests that it names', () => {
  const advantages = [{ name: 'Anfíbio', bonus: 2, tests: ['Natação'], speed: 5 }];
  const scene = spaceD20({ A: withSheet(gunner({ skills: { natacao: 1 } }), { advantages }), B: gunner() }).start();
  const events = scene.move('A', 'skill', { check: { skill: 'natação', attributes: ['FOR'] } }, 11);
  expect(events).toMatchObject([{ roll: { total: 15 }, outcome: 'twist' }]);
  expect(scene.fight.turn?.left).toEqual({ standard: 1, metres: 25 });
});

test.each([
  ['1d4+FOR', 2, 5],
  ['1d4+FOR', -1, 2],
  ['1d4+Força', 2, 5],
  ['1d4 - for', -1, 4],
  ['1d4 [+FOR]', 2, 3],
])('%s with Força %i deals %i on a 3, from an ability or a weapon', (damage, FOR, dealt) => {
  const sheet = { attributes: { FOR }, abilities: [{ name: 'Slam', damage }], weapons: [{ name: 'Club', damage }] };
  const scene = spaceD20({ A: withSheet(gunner(), sheet), B: withSheet(gunner(), { armour: {}, hp: 50 }) }).start();
  scene.move('A', 'use', onB, 3);
  expect(scene.damage('B')).toBe(dealt);
  scene.move('A', 'attack', { target: 'B' }, 20);
  scene.move('B', 'defend', { with: 'reflex' }, 1, 3);
  expect(scene.damage('B')).toBe(2 * dealt);
});

test.each([
  ['-FOR+1d8', 5],
  ['1d8--FOR', 3],
  ['1d8-FOR', 5],
])('a damage of %s rolls with a negative score', (damage, dealt) => {
  const weak = withSheet(gunner({ weapon: { damage } }), { attributes: { FOR: -1 } });
  const scene = spaceD20({ A: weak, B: gunner() }).start();
  scene.move('A', 'attack', { target: 'B' }, 15);
  scene.move('B', 'defend', {}, 2, 4);
  expect(scene.damage('B')).toBe(dealt);
});
