import { expect, test } from 'vitest';
import { sheetFlags } from '#shared/compendium/house.ts';
import { brawler, eventOf, sonsOfFreedom, withSheet } from '../support/scene.ts';

const duel = () =>
  sonsOfFreedom({
    A: brawler({ implants: ['arm-strength', 'leg-strength', 'reflexes'] }),
    B: brawler({ implants: ['super-jump'] }),
  }).start();

test('only the implants that apply are offered for ticking', () => {
  expect(duel().preview({ type: 'attack', target: 'B', with: 'fist' })?.declarable).toEqual(['arm-strength']);
});

test('an unticked implant adds nothing, and is shown as undeclared', () => {
  const events = duel().move('A', 'attack', { target: 'B', with: 'fist', without: ['arm-strength'] }, 3);
  expect(eventOf(events, 'attacked')?.roll).toMatchObject({
    total: 7,
    modifiers: [{ kind: 'FOR' }, { kind: 'arm-strength', cancelled: 'undeclared' }, { cancelled: 'first-attack' }],
  });
});

test('an unticked super jump helps neither the dodge nor the soak', () => {
  const scene = duel();
  scene.move('A', 'attack', { target: 'B', with: 'kick' }, 1);
  const events = scene.move('B', 'defend', { with: 'dodge', without: ['super-jump'] }, 2);
  expect(eventOf(events, 'defended')).toMatchObject({ roll: { total: 6 }, outcome: { damage: 3 } });
});

test('a sheet outside the book’s limits is seated with warnings, and its occupation counts', () => {
  const soldier = withSheet(brawler({ RES: 6, implants: ['super-jump', 'super-speed'] }), { adjustments: { RES: 2 } });
  const scene = sonsOfFreedom({ A: soldier });
  expect(sheetFlags(scene.rules, scene.fighter('A').sheet).map(({ key }) => key)).toEqual(['points', 'crowded-region']);
  const events = scene.gm('test', { fighter: 'A', check: { attribute: 'RES' }, difficulty: 5 }, 1);
  expect(events).toMatchObject([{ roll: { total: 9 }, outcome: 'success', critical: true }]);
});
