import { expect, test } from 'vitest';
import { brawler, eventOf, sonsOfFreedom } from '../support/scene.ts';

const duel = () =>
  sonsOfFreedom({
    soldier: brawler({ RES: 8, INT: 2, implants: ['super-speed', 'enhanced-vision'], weapons: ['firearm'] }),
    engineer: brawler({ INT: 6, implants: ['arm-strength'] }),
  });

test('in the Mundus the engineer outdoes the soldier: INT rolls, dodges and soaks', () => {
  const scene = duel();
  scene.gm('start', { mode: 'mundus' }, 4, 1);
  expect([scene.fighter('engineer').initiative, scene.fighter('soldier').initiative]).toEqual([7, 6]);
  scene.move('engineer', 'attack', { target: 'soldier', with: 'fist' }, 1);
  const events = scene.move('soldier', 'defend', { with: 'dodge' }, 3);
  expect(eventOf(events, 'defended')).toMatchObject({ against: 7, roll: { total: 5 }, outcome: { damage: 5 } });
});

test('weapons stay outside, and are back for the next fight', () => {
  const scene = duel().start({ mode: 'mundus' });
  expect(scene.refusal('soldier', 'attack', { target: 'engineer', with: 'firearm' })).toBe('not-an-option');
  scene.gm('endFight');
  scene.gm('nextFight', { keepDamage: false });
  scene.start().move('soldier', 'attack', { target: 'engineer', with: 'firearm' }, 1);
  expect(scene.prompt).toMatchObject({ blow: { total: 7 } });
});
