import { describe, expect, test } from 'vitest';
import { inOrder } from '#shared/encounter/fighters.ts';
import { parseCommand } from '#shared/protocol/parse.ts';
import { rulesets } from '#shared/rulesets/registry.ts';
import { areSoundRows } from '#shared/map/model.ts';
import { metresBetween, type Square } from '#shared/map/squares.ts';
import { brawler, eventOf, gunner, type Scene, sonsOfFreedom, spaceD20, withSheet } from '../support/scene.ts';
import { spectator } from '../support/table.ts';

const open = ['......', '......', '......'];
const squareOf = (scene: Scene, name: string) => scene.fighter(name).at as Square;
const pair = (rows = open) => spaceD20({ A: gunner({ at: [1, 1] }), B: gunner({ at: [0, 1] }) }, {}, rows).start();

describe('laying a map', () => {
  test('places each side together and apart from the other, and taking it away leaves no trace', () => {
    const [red, blue] = [gunner({ side: 'red' }), gunner({ side: 'blue' })];
    const scene = spaceD20({ A: red, B: blue, C: red, D: blue });
    const before = scene.view().fight;
    scene.gm('setMap', { map: { rows: Array(30).fill('.'.repeat(30)) } });
    const gap = (a: string, b: string) => metresBetween(squareOf(scene, a), squareOf(scene, b));
    expect([gap('A', 'C'), gap('B', 'D')]).toEqual([2, 2]);
    expect(gap('A', 'B')).toBeGreaterThanOrEqual(20);
    scene.gm('setMap', { map: null });
    expect(scene.view().fight).toEqual(before);
  });

  test.each([[[]], [['']], [['..', '.']], [['.x']], [['.'.repeat(101)]], [Array(101).fill('.')]])(
    'refuses the rows %j',
    (rows) => expect(pair().refusal(null, 'setMap', { map: { rows } })).toBe('bad-map'),
  );

  test('a wall sends whoever stood there to the nearest square, unless there is none', () => {
    const scene = spaceD20({ A: gunner({ at: [0, 0] }), B: gunner({ at: [1, 0] }) }, {}, ['...']);
    scene.gm('paint', { terrain: '#', squares: [[0, 0]] });
    expect([squareOf(scene, 'A'), squareOf(scene, 'B')]).toEqual([
      [2, 0],
      [1, 0],
    ]);
    expect(scene.refusal(null, 'paint', { terrain: '~', squares: [[1, 0]] })).toBe('no-free-square');
    expect(scene.refusal(null, 'paint', { terrain: '#', squares: [[3, 0]] })).toBe('bad-square');
    expect(scene.refusal(null, 'addFighters', { fighters: [{ name: 'C', sheet: { hp: 1 } }] })).toBe('no-free-square');
  });

  test('a stroke that was meant for the map before is refused', () => {
    const scene = pair();
    const stroke = { terrain: 'o', squares: [[2, 2]] };
    scene.gm('setMap', { map: { rows: open, name: 'Dock' } });
    expect(scene.refusal(null, 'paint', { ...stroke, on: '6x3 Alley' })).toBe('stale');
    scene.gm('paint', { ...stroke, on: '6x3 Dock' });
    expect(scene.fight.map?.rows[2]).toBe('..o...');
  });

  test('whoever gets up makes way for whoever stands over them', () => {
    const scene = spaceD20({ A: gunner({ at: [0, 0] }), B: gunner({ at: [1, 0] }) }, {}, ['...']);
    scene.gm('setDamage', { fighter: 'A', damage: 10 });
    scene.gm('place', { fighter: 'B', at: [0, 0] });
    scene.gm('setDamage', { fighter: 'A', damage: 0 });
    expect([squareOf(scene, 'A'), squareOf(scene, 'B')]).toEqual([
      [1, 0],
      [0, 0],
    ]);
  });

  test('a player places only their own fighter, before the fight, and finds whoever hides there', () => {
    const scene = spaceD20(
      { A: gunner({ at: [0, 0] }), B: gunner({ at: [5, 0] }), H: gunner({ at: [3, 0], hidden: true }) },
      {},
      open,
    );
    const place = (fighter: string, at: number[]) => scene.refusal('A', 'place', { fighter, at });
    expect([place('B', [1, 1]), place('A', [5, 0]), place('A', [-1, 0])]).toEqual([
      'not-your-fighter',
      'square-taken',
      'bad-square',
    ]);
    expect(scene.move('A', 'place', { fighter: 'A', at: [3, 0] })).toMatchObject([{ type: 'fighterRevealed' }]);
    scene.move('A', 'place', { fighter: 'A', at: [2, 2] });
    expect(squareOf(scene.start(), 'A')).toEqual([2, 2]);
    expect(place('A', [1, 1])).toBe('place-before-fight');
  });

  test('Sons of Freedom has metres only on a map, and the Mundus has no map', () => {
    const scene = sonsOfFreedom({ A: brawler(), B: brawler() }).start();
    expect(scene.fight.turn?.left).toEqual({ attacks: 1 });
    scene.gm('setMap', { map: { rows: open } });
    expect(scene.fight.turn?.left).toEqual({ attacks: 1, metres: 10 });
    scene.gm('endFight');
    scene.gm('nextFight', { keepDamage: false });
    scene.start({ mode: 'mundus' });
    expect([scene.fight.map, scene.refusal('A', 'walk', { path: [[1, 1]] })]).toEqual([undefined, 'no-map']);
    scene.move('A', 'attack', { target: 'B', with: 'fist' }, 1);
    scene.gm('endFight');
    scene.gm('nextFight', { keepDamage: false });
    expect(scene.fight.map?.rows).toEqual(open);
  });

  test.each(rulesets)('$id has four sound maps in each language', async ({ examples }) => {
    const { readyMaps } = await examples();
    for (const maps of [readyMaps('pt-BR'), readyMaps('en')]) {
      expect(maps.map(({ rows, starts }) => areSoundRows(rows) && starts?.length)).toEqual([3, 3, 3, 3]);
    }
  });
});

describe('a walk that waits for an opportunity attack', () => {
  const run = {
    path: [
      [2, 1],
      [3, 1],
      [4, 1],
    ],
  };

  test('is one action with it', () => {
    const scene = pair();
    scene.move('A', 'walk', run);
    scene.move('B', 'attack', { target: 'A' }, 20);
    scene.move('A', 'defend', {}, 1, 3);
    expect([squareOf(scene, 'A'), scene.damage('A')]).toEqual([[4, 1], 3]);
    scene.gm('undo');
    expect([squareOf(scene, 'A'), scene.damage('A'), scene.fight.turn?.left.metres]).toEqual([[1, 1], 0, 20]);
  });

  test('stops at a wall that is painted meanwhile, and ends with its turn', () => {
    const scene = pair();
    scene.move('A', 'walk', run);
    scene.gm('paint', { terrain: '#', squares: [[4, 1]] });
    scene.move('B', 'decline');
    expect([squareOf(scene, 'A'), scene.fight.turn?.left.metres]).toEqual([[3, 1], 16]);

    const skipped = pair();
    skipped.move('A', 'walk', run);
    skipped.gm('skip');
    expect([squareOf(skipped, 'A'), skipped.fight.walk, skipped.turn]).toEqual([[1, 1], undefined, 'B']);
  });

  describe('on an ally’s square', () => {
    function crossing() {
      const [A, F, G] = [
        [1, 1],
        [2, 1],
        [5, 0],
      ].map((at) => gunner({ at, side: 'ours' }));
      const scene = spaceD20({ A, F, G, B: gunner({ at: [1, 0] }) }, {}, open).start();
      scene.move('A', 'walk', {
        path: [
          [2, 1],
          [3, 2],
          [4, 2],
        ],
      });
      return scene;
    }

    test('goes on after a stroke elsewhere', () => {
      const scene = crossing();
      scene.gm('paint', { terrain: '#', squares: [[0, 2]] });
      expect([squareOf(scene, 'A'), squareOf(scene, 'F')]).toEqual([
        [2, 1],
        [2, 1],
      ]);
      scene.move('B', 'decline');
      expect(squareOf(scene, 'A')).toEqual([4, 2]);
    });

    test('does not fall back on a square that was taken meanwhile', () => {
      const scene = crossing();
      scene.gm('place', { fighter: 'G', at: [1, 1] });
      scene.gm('skip');
      expect([squareOf(scene, 'A'), squareOf(scene, 'G')]).toEqual([
        [2, 0],
        [1, 1],
      ]);
    });
  });

  test('keeps the turn’s deadline, which stands still while the enemy decides', () => {
    const scene = pair(['.+....', '......', '......']);
    scene.gm('configure', { settings: { timer: 30 } });
    const after = (seconds: number, name: string, type: string, fields = {}) => {
      scene.now = seconds * 1000;
      scene.move(name, type, fields);
      return (scene.state.clock?.deadline ?? 0) / 1000;
    };
    expect([
      after(5, 'A', 'door', { at: [1, 0] }),
      after(8, 'A', 'walk', { path: [[1, 2]] }),
      after(9, 'A', 'act', { cost: 'free' }),
      after(10, 'A', 'walk', { path: [[2, 2]] }),
      after(35, 'B', 'decline'),
      after(36, 'A', 'act', { cost: 'standard' }),
    ]).toEqual([30, 30, 30, 40, 55, 66]);
  });
});

test('a walk that a hidden enemy stops reveals the hidden ally who stands before them too', () => {
  const members = {
    A: gunner({ at: [0, 0], side: 'ours' }),
    H: gunner({ at: [2, 0], side: 'ours', hidden: true }),
    E: gunner({ at: [3, 0], hidden: true }),
  };
  const scene = spaceD20(members, {}, open).start();
  scene.move('A', 'walk', {
    path: [
      [1, 0],
      [2, 0],
      [3, 0],
      [4, 0],
    ],
  });
  expect(inOrder(scene.view(spectator).fight).map(({ at }) => at)).toEqual([
    [1, 0],
    [2, 0],
    [3, 0],
  ]);
});

test('a heal that leaves nowhere to stand is refused before its die', () => {
  const medic = withSheet(gunner({ at: [0, 0] }), { abilities: [{ name: 'Kit', healing: '1d6' }] });
  const scene = spaceD20({ A: medic, B: gunner({ at: [1, 0] }), C: gunner({ at: [2, 0] }) }, {}, ['...']).start();
  scene.gm('setDamage', { fighter: 'B', damage: 10 });
  scene.gm('addFighters', { place: 'last', fighters: [{ name: 'H', ...gunner({ at: [1, 0], hidden: true }) }] });
  expect([scene.refusal('A', 'use', { ability: 0, target: 'B' }), scene.drawn]).toEqual(['no-free-square', []]);
});

describe('attacks', () => {
  const walled = () =>
    spaceD20({ A: gunner({ at: [0, 0] }), B: gunner({ at: [2, 0] }), C: gunner({ at: [0, 2] }) }, {}, [
      '.#.',
      '...',
      '...',
    ]).start();

  test('a refusal says why, and a client of protocol 1 gets the fallback instead', () => {
    const scene = walled();
    expect(scene.refusal('A', 'attack', { target: 'B' })).toBe('no-sight');
    expect(scene.refusal('A', 'attack', { at: [0, 2] })).toBe('not-a-blast');
    const asReleased = (fields: object) => {
      const parsed = parseCommand(
        scene.rules,
        { id: 'from-a-bot', type: 'attack', prompt: scene.prompt?.number, ...fields },
        1,
      );
      return parsed.ok ? scene.run({ kind: 'seat', seat: scene.seat('A') }, parsed.command) : parsed;
    };
    expect(asReleased({ target: scene.id('B'), weapon: 5 })).toEqual({ ok: false, code: 'not-an-option' });
    expect([asReleased({ target: scene.id('B') }).ok, scene.turn]).toEqual([true, 'B']);
  });

  test('a client of protocol 1 is not held up by an ability that is an attack, though it aims at nobody', () => {
    const scene = spaceD20({
      A: withSheet(gunner(), { abilities: [{ name: 'Net', attack: true }] }),
      B: gunner(),
    }).start();
    expect(scene.refusal('A', 'use', { ability: 0 })).toBe('bad-target');
    const parsed = parseCommand(
      scene.rules,
      { id: 'from-a-bot', type: 'use', ability: 0, prompt: scene.prompt?.number },
      1,
    );
    expect([parsed.ok && scene.run({ kind: 'seat', seat: scene.seat('A') }, parsed.command).ok, scene.turn]).toEqual([
      true,
      'B',
    ]);
  });

  test('a blast’s target means their square, even if it is the thrower’s', () => {
    const A = brawler({ weapons: ['grenade'] });
    const scene = sonsOfFreedom(
      { A: { ...A, at: [0, 0] }, B: { ...brawler(), at: [1, 0] } },
      { blasts: 'area' },
      open,
    ).start();
    const events = scene.move('A', 'attack', { with: 'grenade', target: 'A' }, 2);
    expect(eventOf(events, 'attacked')?.blast).toMatchObject({ at: [0, 0], caught: [{ name: 'A' }, { name: 'B' }] });
  });

  test('one that the GM grants needs no sight', () => {
    const scene = walled();
    scene.gm('grantAttack', { fighter: 'A', target: 'B' });
    expect(eventOf(scene.move('A', 'attack', { target: 'B' }, 9), 'attacked')?.metres).toBe(4);
  });

  test('a new target has their own cover', () => {
    const scene = spaceD20({ A: gunner({ at: [0, 0] }), B: gunner({ at: [0, 2] }), C: gunner({ at: [3, 0] }) }, {}, [
      '..o.',
      '....',
      '....',
    ]).start();
    scene.move('A', 'attack', { target: 'B' }, 9);
    scene.gm('retarget', { target: 'C' });
    expect(eventOf(scene.move('C', 'defend', {}, 7), 'defended')?.roll?.modifiers).toContainEqual({
      kind: 'cover',
      value: 2,
    });
    expect(scene.damage('C')).toBe(0);
  });

  test('an ability that is an attack has its effects only on a hit', () => {
    const net = { name: 'Net', attack: true, condition: { name: 'Tangled' } };
    const scene = spaceD20({ A: withSheet(gunner(), { abilities: [net] }), B: gunner() }).start();
    scene.move('A', 'use', { ability: 0, target: 'B' }, 10);
    scene.move('B', 'defend', {}, 10);
    expect(scene.conditions('B')).toEqual([]);
    scene.move('A', 'use', { ability: 0, target: 'B' }, 10);
    scene.move('B', 'defend', {}, 9);
    expect([scene.conditions('B'), scene.damage('B')]).toEqual([['Tangled'], 0]);
  });

  test('at the forum pace the GM rules once on a blast, and may adjust one result', () => {
    const members = { A: brawler({ weapons: ['grenade'] }), B: brawler(), C: brawler() };
    const scene = sonsOfFreedom(members, { pace: 'forum', blasts: 'area' }).start();
    const narration = 'Boom';
    scene.move('A', 'attack', { with: 'grenade', targets: [scene.id('B'), scene.id('C')], narration }, 2);
    expect(scene.refusal(null, 'retarget', { target: 'A' })).toBe('blast-stays');
    for (const name of ['C', 'B']) scene.move(name, 'defend', { with: 'absorb', narration }, 1);
    expect(scene.fight.prompts).toMatchObject([{ kind: 'verdict', alongside: [{ outcome: { damage: 5 } }] }]);
    expect(JSON.stringify(scene.view(spectator).fight.prompts)).not.toMatch(/outcome/);
    scene.gm('sendBack', { part: 'defence', of: scene.id('B') });
    scene.move('B', 'narrate', { narration });
    scene.gm('verdict', {
      ruling: 'adjust',
      outcomes: { [scene.id('B')]: { hit: true, damage: 1, critical: 'attacker' } },
    });
    expect(inOrder(scene.fight).map(({ damage, conditions }) => [damage, conditions])).toEqual([
      [0, []],
      [1, []],
      [5, []],
    ]);
    expect(scene.fight.prompts).toMatchObject([{ kind: 'narrate', part: 'closing' }]);
  });
});
