import { expect, test } from 'vitest';
import { brawler, eventOf, sonsOfFreedom, withSheet } from '../support/scene.ts';

const armed = (weapon: object, target = brawler()) =>
  sonsOfFreedom({ A: withSheet(brawler(), { weapons: [weapon] }), B: target }).start();

const effects = { attack: 3, dodge: 1, soak: 2, wounds: true, shocks: true, nearOnly: true, stoppable: true };
const whip = { kind: 'custom', name: 'Whip', effects };
const lash = { target: 'B', with: 'custom:Whip' };

test('a custom weapon is made of the book’s effects', () => {
  const scene = armed(whip);
  expect(scene.refusal('A', 'attack', { ...lash, range: 'far' })).toBe('near-only');
  scene.move('A', 'attack', lash, 2);
  const defended = eventOf(scene.move('B', 'defend', { with: 'dodge' }, 2), 'defended');
  expect(defended).toMatchObject({ against: 9, roll: { total: 7 }, outcome: { damage: 3 } });
  expect(scene.conditions('B')).toEqual(['wounded', 'shocked']);
});

test('a bonus that bulletproof cancels stays in the roll, with its reason', () => {
  const scene = armed(whip, brawler({ implants: ['bulletproof'] }));
  const { roll } = eventOf(scene.move('A', 'attack', lash, 2), 'attacked') ?? {};
  expect(roll?.total).toBe(6);
  expect(roll?.modifiers).toContainEqual({ kind: 'custom', name: 'Whip', value: 3, cancelled: 'bulletproof' });
});

test.each(['firearm', 'missile'])('a %s with a count runs out, hit or miss', (kind) => {
  const scene = armed({ kind, count: 1 });
  scene.move('A', 'attack', { target: 'B', with: kind }, 1);
  scene.move('B', 'defend', { with: 'absorb' }, 5);
  scene.idle('B');
  expect(scene.refusal('A', 'attack', { target: 'B', with: kind })).toBe('none-left');
});
