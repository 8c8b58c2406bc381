import { describe, expect, test } from 'vitest';
import { seededDraw } from '#shared/dice/seeded.ts';
import { hasCover, inSight } from '#shared/map/sight.ts';
import { metresBetween, type Square } from '#shared/map/squares.ts';
import { rulesets } from '#shared/rulesets/registry.ts';
import { computersCommand, letComputerPlay } from '../support/computer.ts';
import { duelShare, lineUps, match } from '../support/match.ts';
import { brawler, gunner, type Scene, sonsOfFreedom, spaceD20, withSheet } from '../support/scene.ts';

function handed(scene: Scene) {
  scene.start().gm('setComputer', { fighter: 'A', on: true });
  scene.dice = seededDraw(1);
  return scene;
}
const firstMove = (scene: Scene) => computersCommand(handed(scene))?.move;

/** A's whole turn, with the others defending by themselves. */
function turnOf(scene: Scene) {
  scene.gm('configure', { settings: { npcsDefend: true } });
  return letComputerPlay(handed(scene));
}

const squareOf = (scene: Scene, name: string) => scene.fighter(name).at as Square;
const foe = (more = {}) => ({ ...gunner({ hp: 40 }), side: 'them', npc: true, ...more });
const field = (width: number, height: number) => Array(height).fill('.'.repeat(width));
const axe = { weapons: [{ name: 'Axe', damage: '1d8', range: 'melee' }] };

describe('without a map', () => {
  test('it strikes the enemy who is nearly down, or else the more dangerous', () => {
    const hurt = spaceD20({ A: gunner(), B: foe(), C: foe({ damage: 37 }) });
    expect(firstMove(hurt)).toMatchObject({ type: 'attack', target: hurt.id('C') });
    const armed = spaceD20({
      A: gunner(),
      B: foe(),
      C: withSheet(foe(), { weapons: [{ name: 'Cannon', damage: '4d8' }] }),
    });
    expect(firstMove(armed)).toMatchObject({ type: 'attack', target: armed.id('C') });
  });

  test('it spreads wounds, where a second one would add nothing', () => {
    const them = { ...brawler({ RES: 6 }), side: 'them', npc: true };
    const scene = sonsOfFreedom(
      { A: brawler({ weapons: ['firearm'] }), B: them, C: them },
      { wounds: 'persist' },
    ).start();
    scene.move('A', 'attack', { with: 'firearm', target: 'B' }, 3);
    scene.move('B', 'defend', { with: 'absorb' }, 1);
    scene.idle('B', 'C');
    scene.gm('setComputer', { fighter: 'A', on: true });
    expect(scene.conditions('B')).toContain('wounded');
    expect(computersCommand(scene)?.move).toMatchObject({ type: 'attack', with: 'firearm', target: scene.id('C') });
  });

  test('with long odds it still strikes, and with none it does not', () => {
    const against = (RES: number) => sonsOfFreedom({ A: brawler(), B: { ...brawler({ RES }), npc: true } });
    expect([8, 9].map((RES) => firstMove(against(RES))?.type)).toEqual(['attack', 'pass']);
  });

  test('it raises a fallen ally, and wastes no healing on the unhurt', () => {
    const medic = withSheet(gunner({ side: 'us' }), { abilities: [{ name: 'Kit', healing: '2d6', uses: 1 }] });
    const fallen = spaceD20({ A: medic, B: gunner({ side: 'us' }), C: foe() });
    fallen.gm('setDamage', { fighter: 'B', damage: 10 });
    expect(firstMove(fallen)).toMatchObject({ type: 'use', target: fallen.id('B') });
    expect(firstMove(spaceD20({ A: medic, B: gunner({ side: 'us' }), C: foe() }))).toMatchObject({ type: 'attack' });
  });

  test('it keeps its last syringe for more than a scratch', () => {
    const abilities = [{ name: 'Syringe', cost: 'free', healing: '1d6+2', uses: 1 }];
    const hurt = (damage: number) =>
      spaceD20({ A: { ...withSheet(gunner({ hp: 16 }), { abilities }), damage }, B: foe() });
    expect([1, 6].map((damage) => firstMove(hurt(damage))?.type)).toEqual(['attack', 'use']);
  });

  test('it does not spend a turn on a thousand uses of something free', () => {
    const A = withSheet(gunner(), { abilities: [{ name: 'Dart', cost: 'free', damage: '1d2', uses: 999 }] });
    expect(turnOf(spaceD20({ A, B: foe() })).map(({ type }) => type)).toEqual(['use', 'attack', 'attack', 'end']);
  });

  test('it uses an ability that beats its weapon, but not a free one for ever', () => {
    const armed = (ability: object) =>
      spaceD20({ A: withSheet(gunner(), { abilities: [{ name: 'Ray', ...ability }] }), B: foe() });
    expect(firstMove(armed({ damage: '3d6' }))).toMatchObject({ type: 'use' });
    const free = turnOf(armed({ cost: 'free', condition: { name: 'Marked', damagePerTurn: 1 } }));
    expect(free.map(({ type }) => type)).toEqual(['use', 'attack', 'attack', 'end']);
    expect(turnOf(armed({ cost: 'free', damage: '1d2' })).filter(({ type }) => type === 'use').length).toBeLessThan(2);
  });
});

describe('on a map', () => {
  test('a blade closes in, through a door', () => {
    const scene = spaceD20({ A: withSheet(gunner({ at: [0, 1] }), axe), B: foe({ at: [5, 0] }) }, {}, [
      '..#...',
      '..+...',
      '..#...',
    ]);
    expect(
      turnOf(scene)
        .map(({ type }) => type)
        .slice(0, 4),
    ).toEqual(['walk', 'door', 'walk', 'attack']);
  });

  test.each([
    ['hard', { weapons: [{ name: 'Launcher', damage: '2d6', blast: 2, range: 6 }] }],
    ['easy', { weapons: [{ name: 'Launcher', damage: '2d6', blast: 2, range: 6 }] }],
    [
      'hard',
      { weapons: [{ name: 'Toy', damage: '0' }], abilities: [{ name: 'Touch', damage: '2d6', range: 'melee' }] },
    ],
  ])('on %s it closes in with whatever can hurt: %j', (level, arms) => {
    const scene = spaceD20({ A: withSheet(gunner({ at: [0, 0] }), arms), B: foe({ at: [29, 0] }) }, {}, field(30, 1));
    handed(scene).gm('setComputer', { fighter: 'A', on: true, level });
    expect(computersCommand(scene)?.move).toMatchObject({ type: 'walk' });
  });

  test('a gun keeps out of a blade’s reach', () => {
    const scene = spaceD20({ A: gunner({ at: [6, 0] }), B: withSheet(foe({ at: [0, 0] }), axe) }, {}, field(20, 1));
    expect(turnOf(scene).filter(({ type }) => type === 'attack')).toHaveLength(2);
    expect(metresBetween(squareOf(scene, 'A'), squareOf(scene, 'B'))).toBeGreaterThan(22);
  });

  test('against a gun it ends its turn behind cover', () => {
    const rows = ['..........', '..o.......', '..........'];
    const scene = spaceD20({ A: gunner({ at: [0, 0] }), B: foe({ at: [9, 1] }) }, {}, rows);
    turnOf(scene);
    const [from, at] = [squareOf(scene, 'B'), squareOf(scene, 'A')];
    expect([inSight(rows, from, at), hasCover(rows, from, at)]).toEqual([true, true]);
  });

  test('a blast catches two enemies and spares the ally beside them', () => {
    const A = withSheet(gunner({ at: [0, 2], side: 'us' }), {
      weapons: [{ name: 'Launcher', damage: '2d6', blast: 4 }],
    });
    const members = { A, F: gunner({ at: [6, 2], side: 'us' }), B: foe({ at: [7, 2] }), C: foe({ at: [8, 3] }) };
    const scene = spaceD20(members, {}, field(12, 5));
    turnOf(scene);
    const blasts = scene
      .log()
      .flatMap((event) => (event.type === 'attacked' ? [event.blast?.caught.map(({ name }) => name)] : []));
    expect(blasts).toEqual([
      ['B', 'C'],
      ['B', 'C'],
    ]);
  });
});

test('in seeded mirror matches, it wins three fights in five against the plain bot', async () => {
  let [won, decided] = [0, 0];
  for (const rules of rulesets) {
    const fighters = (await rules.examples()).readyMade('pt-BR');
    for (const [seed, lineUp] of [1, 2, 3].flatMap((size) => lineUps(fighters, size)).entries()) {
      const result = match(rules, lineUp, 20, seed + 1);
      [won, decided] = [won + result.won, decided + result.decided];
    }
  }
  expect(decided).toBeGreaterThan(600);
  expect(won / decided).toBeGreaterThan(0.6);
});

test.each(rulesets)('in $id, whoever is picked for practice meets an opponent of their own strength', async (rules) => {
  const { readyMade, rivals } = await rules.examples();
  const fighters = readyMade('pt-BR');
  for (const [index, fighter] of fighters.entries()) {
    const share = duelShare(rules, [fighter, fighters[rivals[index]]], 200);
    expect(Math.abs(share - 0.5), fighter.name).toBeLessThan(0.2);
  }
});
