import { expect, test } from 'vitest';
import { examine } from '#shared/archive/examine.ts';
import { seededDraw } from '#shared/dice/seeded.ts';
import { archiveOf, withProofs } from '../record/support.ts';
import { computersCommand, letComputerPlay } from '../support/computer.ts';
import { brawler, gunner, sonsOfFreedom, spaceD20 } from '../support/scene.ts';
import { gm, spectator } from '../support/table.ts';

const us = gunner({ side: 'us' });
const them = { ...gunner({ side: 'them' }), npc: true };

test('a player hands over only their own fighter, and a GM a whole side', () => {
  const scene = spaceD20({ A: us, B: them, C: them });
  expect(scene.refusal('A', 'setComputer', { fighter: 'B', on: true })).toBe('not-your-fighter');
  expect(scene.refusal('A', 'setComputer', { side: 'us', on: true })).toBe('gm-only');
  for (const fields of [{}, { side: 'nobody' }, { side: 'us', fighter: 'A' }, { side: 'us', level: 'cruel' }]) {
    expect(scene.refusal(null, 'setComputer', { on: true, ...fields })).toBe('malformed');
  }
  scene.move('A', 'setComputer', { fighter: 'A', on: true, level: 'easy' });
  scene.gm('setComputer', { side: 'them', on: true });
  expect(Object.values(scene.view(spectator).computers ?? {})).toEqual(['easy', 'hard', 'hard']);
});

test('nobody can send the computer’s own commands', () => {
  const scene = spaceD20({ A: us, B: them }).start();
  expect(scene.refusal(null, 'computerMove', { move: { type: 'end' } })).toBe('unknown-command');
  expect(
    scene.run({ kind: 'computer' }, { type: 'computerMove', prompt: scene.prompt?.number ?? 0, move: { type: 'end' } }),
  ).toMatchObject({ code: 'stale' });
});

test('players learn nothing of a hidden fighter that the computer plays', () => {
  const scene = spaceD20({ A: us, B: them, H: { ...them, hidden: true } });
  const [before, seq] = [scene.view(spectator), scene.journal.length];
  scene.gm('setComputer', { fighter: 'H', on: true });
  expect([scene.view(spectator), scene.log(spectator, seq)]).toEqual([before, []]);
});

test('a person may answer in its place, and whoever is given the fighter takes it from the computer', () => {
  const scene = spaceD20({ B: them, A: us }).start();
  scene.gm('setComputer', { fighter: 'B', on: true });
  expect(scene.move('B', 'act', { cost: 'standard' })[0].byComputer).toBeUndefined();
  scene.gm('assignFighter', { fighter: 'B', seat: scene.seat('A') });
  expect(computersCommand(scene)).toBeUndefined();
});

test('the timer runs for people only, and undo leaves the computer its fighters', () => {
  const scene = spaceD20({ A: us, B: them });
  scene.gm('configure', { settings: { timer: 30 } });
  scene.start().idle('A');
  scene.gm('setComputer', { fighter: 'B', on: true });
  expect(scene.state.clock).toBeNull();
  scene.gm('undo');
  expect([scene.turn, scene.state.clock !== null, scene.state.computers]).toEqual([
    'A',
    true,
    { [scene.id('B')]: 'hard' },
  ]);
});

test('its moves are marked, and their dice verify in an archive', () => {
  const scene = withProofs(spaceD20({ A: us, B: { ...them, veiled: true } }), 'computer');
  for (const side of ['us', 'them']) scene.tryGm({ type: 'setComputer', side, on: true });
  scene.tryGm({ type: 'start', initiative: 'agreed' });
  letComputerPlay(scene);
  expect(scene.fight.phase).toBe('over');
  for (const viewer of [gm, spectator]) {
    const attacks = scene.log(viewer).filter(({ type }) => type === 'attacked' || type === 'defended');
    expect(new Set(attacks.map(({ byComputer }) => byComputer))).toEqual(new Set([true]));
    expect(examine(archiveOf(scene, viewer))).toMatchObject({ faults: [], found: undefined });
  }
});

test('at the forum pace it narrates in a plain sentence', () => {
  const scene = sonsOfFreedom({ A: brawler(), B: brawler() }, { pace: 'forum' }).start();
  scene.gm('setComputer', { fighter: 'A', on: true, locale: 'pt-BR' });
  expect(letComputerPlay(scene)).toMatchObject([
    { type: 'attack', narration: 'A parte para cima de B.', aim: 'tronco' },
  ]);
});

const harmless = gunner({ weapon: { damage: '1d4-9' } });

test.each([
  ['hard', harmless, undefined],
  ['easy', harmless, undefined],
  ['hard', gunner(), ['.#.']],
])('on %s it stops, and says so, when nobody can hurt anybody', (level, fighter, rows) => {
  const scene = spaceD20({ A: { ...fighter, at: [0, 0] }, B: { ...fighter, at: [2, 0] } }, {}, rows).start();
  for (const side of 'AB') scene.gm('setComputer', { side, on: true, level });
  letComputerPlay(scene);
  expect([scene.log(spectator).at(-1)?.type, scene.fight.round, scene.state.computers]).toEqual([
    'computerStopped',
    4,
    undefined,
  ]);
});

test('it stops as well when every blow is healed', () => {
  const scene = spaceD20({ A: gunner({ hp: 99 }), B: gunner({ hp: 99 }) }).start();
  for (const fighter of 'AB') {
    scene.gm('addCondition', { fighter, name: 'Regrowth', damagePerTurn: -50 });
    scene.gm('setComputer', { fighter, on: true });
  }
  scene.dice = seededDraw(1);
  letComputerPlay(scene);
  expect(scene.log().at(-1)?.type).toBe('computerStopped');
});

test('at practice a stalemate ends the fight, and a player may call the next', () => {
  const afresh = { keepDamage: false };
  const scene = spaceD20({ A: harmless, B: harmless }).start();
  for (const side of 'AB') scene.gm('setComputer', { side, on: true });
  expect(scene.refusal('A', 'nextFight', afresh)).toBe('gm-only');
  scene.gm('configure', { settings: { practice: true } });
  expect([scene.refusal('A', 'nextFight', afresh), scene.refusal('A', 'endFight')]).toEqual(['not-over', 'gm-only']);
  letComputerPlay(scene);
  expect([scene.fight.phase, scene.fight.winner]).toEqual(['over', null]);
  scene.move('A', 'nextFight', afresh);
  expect(scene.fight.phase).toBe('setup');
});

test('at practice a player may hand anyone to the computer, but takes back only their own', () => {
  const scene = spaceD20({ A: gunner(), B: gunner() }).start();
  scene.gm('configure', { settings: { practice: true } });
  scene.move('A', 'setComputer', { fighter: 'B', on: true });
  expect(scene.refusal('A', 'setComputer', { fighter: 'B', on: false })).toBe('not-your-fighter');
  scene.move('B', 'setComputer', { fighter: 'B', on: false });
  expect(scene.state.computers).toBeUndefined();
});
