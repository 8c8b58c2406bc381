import { expect, test } from 'vitest';
import { gmCommands } from '#shared/table/commands/schemas.ts';
import { brawler, eventOf, type Scene, sonsOfFreedom, trio } from '../support/scene.ts';
import { spectator } from '../support/table.ts';

interface Example {
  before?: (scene: Scene) => unknown;
  fields?: object | ((scene: Scene) => object);
  faces?: number[];
  /** What a spectator's log gets. */
  logs: string[];
  result: [read: (scene: Scene) => unknown, expected: unknown];
}

const end = (scene: Scene) => scene.gm('endFight');
const order = (scene: Scene) => scene.order.join('');
const turn = (scene: Scene) => scene.turn;
const phase = (scene: Scene) => scene.fight.phase;
const conditions = (scene: Scene) => scene.conditions('B');
const test9 = { check: { attribute: 'AGI' }, difficulty: 9 };
const askB = (scene: Scene) => ({ fighters: [scene.id('B')], ...test9 });

/** A, B and C are fighting, and it is A's turn. C is an NPC. */
const examples: Partial<Record<keyof typeof gmCommands, Example>> = {
  start: {
    before: (scene) => scene.gm('undo'),
    faces: [1, 2, 3],
    logs: ['fightStarted', 'initiativeRolled', 'initiativeRolled', 'initiativeRolled', 'ordered', 'roundBegan'],
    result: [order, 'CBA'],
  },
  endFight: { fields: { winner: 'B' }, logs: ['fightEnded'], result: [(scene) => scene.fight.winner, 'B'] },
  resumeFight: { before: end, logs: ['fightResumed'], result: [turn, 'A'] },
  nextFight: { before: end, fields: { keepDamage: true }, logs: ['fightCleared'], result: [phase, 'setup'] },
  pause: { fields: { paused: true }, logs: ['paused'], result: [(scene) => scene.refusal('A', 'pass'), 'paused'] },
  skip: { logs: ['skipped'], result: [turn, 'B'] },
  giveTurn: { fields: { fighter: 'C' }, logs: ['turnGiven'], result: [turn, 'C'] },
  reorder: {
    fields: (scene) => ({ order: scene.fight.order.toReversed() }),
    logs: ['ordered'],
    result: [order, 'CBA'],
  },
  setInitiative: {
    before: (scene) => scene.gm('rerollInitiative', {}, 3, 2, 1),
    fields: { fighter: 'C', value: 20 },
    logs: ['overruled', 'ordered'],
    result: [order, 'CAB'],
  },
  rerollInitiative: {
    faces: [1, 3, 2],
    logs: ['initiativeRolled', 'initiativeRolled', 'initiativeRolled', 'ordered'],
    result: [(scene) => [order(scene), scene.turn], ['BCA', 'A']],
  },
  undo: { before: (scene) => scene.idle('A'), logs: ['undone'], result: [turn, 'A'] },
  redo: { before: (scene) => [scene.idle('A'), scene.gm('undo')], logs: ['redone'], result: [turn, 'B'] },

  setDamage: { fields: { fighter: 'A', damage: 10 }, logs: ['overruled', 'wentDown'], result: [turn, 'B'] },
  setOut: { fields: { fighter: 'A', out: 'fled' }, logs: ['putOut'], result: [turn, 'B'] },
  setLeft: { fields: { fighter: 'A', budget: 'attacks', left: 0 }, logs: ['overruled'], result: [turn, 'B'] },
  setItem: {
    fields: { fighter: 'A', item: 'knife', left: 0 },
    logs: ['overruled'],
    result: [(scene) => scene.refusal('A', 'attack', { target: 'B', with: 'knife' }), 'none-left'],
  },
  addCondition: { fields: { fighter: 'B', name: 'Dazed' }, logs: ['conditionAdded'], result: [conditions, ['Dazed']] },
  addModifier: {
    fields: { fighter: 'A', reason: 'High ground', value: 2, on: 'attack' },
    logs: ['conditionAdded'],
    result: [(scene) => scene.move('A', 'attack', { target: 'B', with: 'fist' }, 1), [{ roll: { total: 7 } }]],
  },
  removeCondition: {
    before: (scene) => scene.gm('addCondition', { fighter: 'B', name: 'Dazed' }),
    fields: (scene) => ({ fighter: 'B', condition: scene.fighter('B').conditions[0].id }),
    logs: ['conditionEnded'],
    result: [conditions, []],
  },
  retarget: {
    before: (scene) => scene.move('A', 'attack', { target: 'B', with: 'knife' }, 3),
    fields: { target: 'C' },
    logs: ['retargeted'],
    result: [(scene) => scene.move('C', 'defend', { with: 'dodge' }, 3)[0], { against: 7, outcome: { hit: false } }],
  },
  grantAttack: {
    fields: { fighter: 'B', target: 'A' },
    logs: ['attackGranted'],
    result: [(scene) => scene.move('B', 'attack', { target: 'A', with: 'kick' }, 1), [{ type: 'attacked' }]],
  },

  setSecrecy: {
    fields: { fighter: 'C', hidden: true },
    logs: ['fighterHidden'],
    result: [(scene) => scene.view(spectator).fight.order.length, 2],
  },
  reveal: {
    before: (scene) => scene.gm('roll', { expression: 'd6', visibility: 'gm' }, 5),
    fields: (scene) => ({ seq: scene.journal.length }),
    logs: ['revealed'],
    result: [(scene) => scene.log(spectator).at(-1), { event: { results: [{ total: 5 }] } }],
  },
  askTest: {
    fields: askB,
    logs: ['testAsked'],
    result: [
      (scene) => scene.move('B', 'answerTest', { prompt: scene.state.asks[0].number }, 5),
      [{ outcome: 'success' }],
    ],
  },
  cancelTest: {
    before: (scene) => scene.gm('askTest', askB(scene)),
    fields: (scene) => ({ prompt: scene.state.asks[0].number }),
    logs: ['testCancelled'],
    result: [(scene) => scene.state.asks, []],
  },
  setNotes: { fields: { notes: 'A trap' }, logs: [], result: [(scene) => scene.view().gm?.notes, 'A trap'] },
  configure: {
    fields: { name: 'Arena', options: { wounds: 'stack' }, settings: { closed: true } },
    logs: ['tableRenamed', 'optionChanged', 'settingChanged'],
    result: [(scene) => scene.run({ kind: 'newcomer' }, { type: 'join', name: 'Late' }), { code: 'table-closed' }],
  },

  assignFighter: {
    fields: (scene) => ({ fighter: 'A', seat: scene.seat('B') }),
    logs: ['fighterAssigned'],
    result: [(scene) => scene.seat('A') === scene.seat('B'), true],
  },
  setRole: {
    fields: (scene) => ({ seat: scene.seat('B'), role: 'gm' }),
    logs: ['roleChanged'],
    result: [(scene) => scene.move('B', 'skip'), [{ type: 'skipped' }]],
  },
  removeSeat: {
    fields: (scene) => ({ seat: scene.seat('A') }),
    logs: ['seatRemoved'],
    result: [(scene) => [order(scene), Object.keys(scene.state.owners).length], ['ABC', 1]],
  },
};

test.each(Object.entries(examples))('%s: refused to a player, logged when the GM sends it', (type, example) => {
  const C = { ...brawler({ implants: ['bulletproof'] }), npc: true };
  const scene = sonsOfFreedom({ A: brawler({ weapons: ['knife'] }), B: brawler(), C }).start();
  example.before?.(scene);
  const { fields: given = {}, faces = [], logs, result } = example;
  const fields = typeof given === 'function' ? given(scene) : given;
  const { undo, redo } = scene.view().gm ?? {};
  expect(scene.refusal('A', type, { action: undo ?? 0, undo: redo ?? 0, ...fields })).toBe('gm-only');

  const seq = scene.journal.length;
  scene.gm(type, fields, ...faces);
  expect(scene.log(spectator, seq).map((event) => event.type)).toEqual(logs);
  expect({ result: result[0](scene) }).toMatchObject({ result: result[1] });
});

test('every command for GMs is refused to a player, before its fields are looked at', () => {
  const scene = trio();
  const actor = { kind: 'seat', seat: scene.player('A').seat } as const;
  const codes = Object.keys(gmCommands).map((type) => [type, scene.run(actor, { type }).code]);
  expect(codes.filter(([, code]) => code !== 'gm-only')).toEqual([]);
});

test('two modifiers with the same reason both count', () => {
  const scene = trio();
  for (const value of [1, 2]) scene.gm('addModifier', { fighter: 'A', reason: 'high ground', on: 'attack', value });
  const events = scene.move('A', 'attack', { target: 'B', with: 'fist' }, 1);
  expect(eventOf(events, 'attacked')?.roll.total).toBe(8);
});
