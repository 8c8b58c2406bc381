import { expect, test } from 'vitest';
import { examine } from '#shared/archive/examine.ts';
import { sheetFlags } from '#shared/compendium/house.ts';
import { readSheets } from '#shared/sheets/read.ts';
import { archiveOf, withProofs } from '../record/support.ts';
import { letComputerPlay } from '../support/computer.ts';
import { brawler, eventOf, gunner, sonsOfFreedom, spaceD20, withSheet } from '../support/scene.ts';
import { gm, spectator } from '../support/table.ts';
import {
  bouncer,
  claws,
  okro,
  sons,
  sonsCompendium,
  sonsEntries,
  space,
  spaceCompendium,
  spaceEntries,
  whip,
} from './support.ts';

const read = async (text: string) => (await readSheets(sons, text, {}, sonsCompendium)).sheets[0].character;
const plain = 'Nome: A\nFOR 4 | RES 4 | AGI 4 | INT 4 | CAR 4\n';
const withImplant = (effects: object) =>
  withSheet(brawler(), { houseImplants: [{ name: 'Peça', region: 'arms', ...effects }] });

test.each([
  ['nothing', '', 'fist', 7],
  ['implant', 'Implantes: garras de titânio', 'fist', 10],
  ['weapon', 'Armas: chicote neural', 'custom:Chicote neural', 12],
  ['occupation', 'Ocupação: leão de chácara', 'fist', 9],
])('a house %s changes an attack', async (_kind, line, weapon, total) => {
  const scene = sonsOfFreedom({ A: await read(plain + line), B: brawler() }).start();
  expect(eventOf(scene.move('A', 'attack', { target: 'B', with: weapon }, 3), 'attacked')?.roll.total).toBe(total);
});

test('editing the compendium changes no sheet and no old fight, and flags the sheet', async () => {
  const text = `${plain}Ocupação: leão de chácara\nImplantes: garras de titânio\nArmas: chicote neural`;
  const scene = sonsOfFreedom({ A: await read(text), B: brawler({ RES: 12 }) });
  scene.gm('editCompendium', { put: sonsEntries.map((entry) => ({ entry })) });
  scene.start().move('A', 'attack', { target: 'B', with: 'fist' }, 3);
  scene.move('B', 'defend', { with: 'absorb' }, 1);
  const flags = () => sheetFlags(sons, scene.fighter('A').sheet, scene.state.compendium).map(({ key }) => key);
  expect(flags()).toEqual([]);
  const [{ fight }, log, states] = [scene.state, scene.log(), structuredClone(scene.rebuilt)];

  const weaker = [
    { ...claws, armAttack: 1 },
    { ...whip, effects: {} },
    { ...bouncer, adjustments: {} },
  ];
  scene.gm('editCompendium', {
    put: weaker.map((entry, index) => ({ id: `e${index + 1}`, revision: index + 1, entry })),
  });
  expect(scene.state.fight).toBe(fight);
  expect([scene.log(), scene.rebuilt.slice(0, -1)]).toEqual([log, states]);
  expect(flags()).toEqual(['differs', 'differs', 'strong-weapon', 'differs']);
  scene.gm('undo');
  expect(eventOf(scene.move('A', 'attack', { target: 'B', with: 'fist' }, 3), 'attacked')?.roll.total).toBe(12);
});

test('a house species changes an attack and a test, and editing it changes neither', async () => {
  const text =
    'Nome: A\nEspécie: okro\nNível: 1\nForça: 1\nDestreza: 1\nConstituição: 1\nPV: 10\nArmas: cuspidor de plasma';
  const [{ question }] = (await readSheets(space, text, {}, spaceCompendium)).sheets[0].problems;
  const { sheets } = await readSheets(space, text, { [question.id]: 'not-included' }, spaceCompendium);
  const scene = spaceD20({ A: sheets[0].character, B: gunner() });
  scene.gm('editCompendium', { put: spaceEntries.map((entry) => ({ entry })) });
  const swim = () => scene.gm('test', { fighter: 'A', check: { skill: 'Natação' } }, 10);
  expect(swim()).toMatchObject([{ roll: { total: 10 + 2 + 1 + 7 } }]);
  scene.start().move('A', 'attack', { target: 'B' }, 10);
  const { fight } = scene.state;
  scene.gm('editCompendium', { put: [{ id: 'e1', revision: 1, entry: { ...okro, attributes: [], advantages: [] } }] });
  expect(scene.state.fight).toBe(fight);
  expect(eventOf(scene.log(), 'attacked')?.roll.total).toBe(10 + 1 + 2);
});

test('a house implant is previewed, and can be left undeclared', () => {
  const scene = sonsOfFreedom({ A: withImplant({ armAttack: 3 }), B: brawler() }).start();
  const attack = { type: 'attack', target: 'B', with: 'fist' };
  const without = ['implant:Peça'];
  expect(scene.preview(attack)?.declarable).toEqual(without);
  expect(scene.preview(attack)?.chance).toBeGreaterThan(scene.preview({ ...attack, without })?.chance);
  expect(eventOf(scene.move('A', 'attack', { ...attack, without }, 3), 'attacked')?.roll).toMatchObject({
    total: 7,
    modifiers: [{ kind: 'FOR' }, { kind: 'implant', name: 'Peça', value: 3, cancelled: 'undeclared' }],
  });
});

test('a house implant stops bullets, grants missiles and mends, but not in the Mundus', () => {
  const cast = {
    A: withSheet(brawler(), { weapons: [{ kind: 'firearm' }] }),
    B: { ...withImplant({ bulletproof: true, missiles: true, repair: 2 }), damage: 5 },
  };
  const scene = sonsOfFreedom(cast).start();
  expect(scene.preview({ type: 'attack', target: 'B', with: 'firearm' })?.modifiers[1].cancelled).toBe('bulletproof');
  const hasMissiles = (table = scene) => table.options().some(({ move }) => 'with' in move && move.with === 'missile');
  scene.idle('A');
  expect(hasMissiles()).toBe(true);
  scene.idle('B', 'A', 'B');
  expect(scene.damage('B')).toBe(3);

  const mundus = sonsOfFreedom(cast).start({ mode: 'mundus' });
  mundus.idle('A');
  expect(hasMissiles(mundus)).toBe(false);
});

test('the computer absorbs with a house implant in its arms', () => {
  const scene = sonsOfFreedom({ A: brawler(), B: { ...withImplant({ armAbsorb: 4 }), npc: true } }).start();
  scene.gm('setComputer', { fighter: 'B', on: true, level: 'hard' });
  scene.move('A', 'attack', { target: 'B', with: 'fist' }, 6);
  expect(letComputerPlay(scene, 1)).toMatchObject([{ type: 'defend', with: 'absorb-arms' }]);
});

test('a veiled fighter’s house implant reaches no spectator, and every archive passes its audit', () => {
  const boss = { ...withImplant({ armAttack: 1, dodge: 1, repair: 1, initiative: 1 }), veiled: true, damage: 2 };
  const scene = withProofs(sonsOfFreedom({ Boss: boss, B: brawler({ RES: 9, FOR: 1 }) }).start());
  for (const [attacker, target] of [
    ['Boss', 'B'],
    ['B', 'Boss'],
    ['Boss', 'B'],
  ]) {
    scene.tryMove(attacker, { type: 'attack', target, with: 'fist' });
    scene.tryMove(target, { type: 'defend', with: 'dodge' });
  }
  expect(JSON.stringify(scene.log())).toContain('Peça');
  expect(JSON.stringify(archiveOf(scene, spectator))).not.toContain('Peça');
  for (const viewer of [gm, spectator])
    expect(examine(archiveOf(scene, viewer))).toMatchObject({ faults: [], found: undefined });
});
