import { expect, test } from 'vitest';
import type { TableEvent } from '#shared/table/events.ts';
import { eventOf, gunner, spaceD20, withSheet } from '../support/scene.ts';

const npc = (sheet: object) => ({ ...withSheet(gunner(), sheet), npc: true });
const attributes = { FOR: 1, DES: 2, CON: 3 };
const search = (attribute?: string) => [{ name: 'Investigação', rank: 1, attribute }];
const crew = () =>
  spaceD20({
    A: npc({ attributes, extraAttributes: [{ name: 'Intelecto', value: 5 }], skills: search('intelecto') }),
    B: npc({ attributes, skills: search('CON'), armour: { kind: 'light', proficiency: 4 } }),
    C: npc({ attributes, skills: search('Gone') }),
  });
const totals = (events: TableEvent[]) => events.flatMap((event) => (event.type === 'tested' ? event.roll.total : []));
const skill = 'investigacao';

test('each rolls a skill on their own attribute, unless the GM names one', () => {
  const scene = crew();
  const { order } = scene.fight;
  const ask = (fighters: string[], check: object) =>
    totals(scene.gm('askTest', { fighters, check }, ...fighters.map(() => 10)));
  expect(ask(order.slice(0, 2), { skill })).toEqual([17, 15]);
  expect(ask(order, { skill, attributes: ['FOR'], fallback: true })).toEqual([17, 15, 13]);
  expect(ask(order, { skill, attributes: ['FOR'] })).toEqual([13, 13, 13]);
});

test('whoever has no attribute for the test is named, and nobody rolls', () => {
  const scene = crew();
  const ask = (check: object) => scene.tryGm({ type: 'askTest', fighters: scene.fight.order, check });
  expect(ask({ skill })).toMatchObject({ code: 'attribute-needed', facts: { fighter: 'C', skill } });
  expect(scene.drawn).toEqual([]);
  expect(ask({ attributes: ['Intelecto'] })).toMatchObject({
    code: 'unknown-attribute',
    facts: { fighter: 'B', name: 'Intelecto' },
  });
  expect(scene.drawn).toEqual([]);
});

test.each([{}, { save: 'will' }, { save: 'reflex', skill }, { save: 'reflex', attributes: ['DES'] }])(
  '%j is no check',
  (check) => expect(crew().refusal(null, 'test', { fighter: 'A', check })).toBe('malformed'),
);

test('Reflex and Fortitude take the modifiers and conditions that they take in a fight', () => {
  const scene = crew();
  const roll = (save: string) => eventOf(scene.gm('test', { fighter: 'B', check: { save } }, 9), 'tested');
  scene.gm('addModifier', { fighter: 'B', reason: 'Prone', value: -2, on: 'defence' });
  expect(roll('fortitude')).toMatchObject({ check: [{ kind: 'fortitude' }], roll: { total: 16 }, outcome: 'success' });
  expect(roll('reflex')).toMatchObject({ check: [{ kind: 'reflex' }], roll: { total: 13 }, outcome: 'failure' });
  expect(roll('reflex')).toMatchObject({ roll: { total: 15 }, outcome: 'twist' });
});

test('a full action carries a test, and no other action does', () => {
  const scene = crew().start();
  const check = { skill };
  expect(scene.refusal('A', 'act', { cost: 'free', check })).toBe('malformed');
  expect(scene.refusal('A', 'act', { cost: 'full', difficulty: 9 })).toBe('malformed');
  expect(scene.refusal('A', 'act', { cost: 'full', check: { skill: 'Hack' } })).toBe('attribute-needed');
  expect(scene.move('A', 'act', { cost: 'full', check, difficulty: 18, narration: 'Digs in.' }, 12)).toMatchObject([
    { deed: 'spent', facts: { cost: 'full' } },
    { type: 'tested', text: 'Digs in.', roll: { total: 19 }, difficulty: 18, outcome: 'success' },
  ]);
  expect(scene.fight.turn?.left).toEqual({ standard: 0, metres: 0 });
  expect(scene.refusal('A', 'act', { cost: 'full', check })).toBe('not-a-whole-turn');
});
