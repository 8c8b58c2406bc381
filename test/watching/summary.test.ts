import { expect, test } from 'vitest';
import { entryFor } from '#shared/table/journal.ts';
import { summaryOf } from '#shared/table/summary.ts';
import { Cast } from '../support/cast.ts';
import { brawler, type Scene, sonsOfFreedom, withSheet } from '../support/scene.ts';
import { gm, spectator } from '../support/table.ts';

const sheet = { attributes: { FOR: 5, RES: 5, AGI: 5, INT: 5 } };

function duel(veiled = false) {
  const table = new Cast('sons-of-freedom', { Ana: { sheet }, Bia: { sheet, veiled } });
  const order = (command: object) => expect(table.tryGm(command).ok).toBe(true);
  function punch(attacker: string, face: number, defender: string, against: number) {
    table.dice = (_sides, { kind }) => (kind === 'attack' ? face : against);
    const move = { type: 'attack', with: 'fist', range: 'near', thrown: false, target: table.id(defender) };
    expect(table.tryMove(attacker, move).ok).toBe(true);
    expect(table.tryMove(defender, { type: 'defend', with: 'absorb' }).ok).toBe(true);
  }
  const summary = (viewer = spectator) =>
    summaryOf(
      table.journal.map((entry) => entryFor(viewer, entry)),
      table.fight.began ?? 0,
    );
  order({ type: 'start', initiative: 'agreed' });
  return { table, order, punch, summary };
}

const exactly = (known: number) => ({ known, veiled: false });

test('damage, criticals and luck leave out what was undone, and count what was redone', () => {
  const { table, order, punch, summary } = duel();
  punch('Ana', 6, 'Bia', 1);
  order({ type: 'undo' });
  punch('Ana', 4, 'Bia', 2);
  punch('Bia', 6, 'Ana', 2);
  order({ type: 'undo' });
  order({ type: 'redo' });
  order({ type: 'setDamage', fighter: table.id('Ana'), damage: 10 });
  expect(summary()).toMatchObject({
    undos: 2,
    overrules: 1,
    fighters: [
      { who: { name: 'Ana' }, dealt: exactly(2), taken: exactly(4), criticals: 0, luck: { rolled: 6, expected: 7 } },
      { who: { name: 'Bia' }, dealt: exactly(4), taken: exactly(2), criticals: 1, luck: { rolled: 8, expected: 7 } },
    ],
  });
});

test('what the GM does after the end, and an earlier fight, are not part of it', () => {
  const { table, order, punch, summary } = duel();
  punch('Ana', 5, 'Bia', 2);
  order({ type: 'endFight' });
  const atTheEnd = summary();
  order({ type: 'setDamage', fighter: table.id('Bia'), damage: 0 });
  order({ type: 'undo' });
  expect(summary()).toEqual(atTheEnd);

  order({ type: 'nextFight', keepDamage: false });
  order({ type: 'start', initiative: 'agreed' });
  punch('Ana', 3, 'Bia', 2);
  expect(summary().fighters.map(({ dealt }) => dealt.known)).toEqual([1, 0]);
});

test('damage to a veiled fighter is unknown to the public, and known to the GM', () => {
  const { punch, summary } = duel(true);
  punch('Ana', 5, 'Bia', 2);
  expect(summary().fighters[0].dealt).toEqual({ known: 0, veiled: true });
  expect(summary(gm).fighters[0].dealt).toEqual(exactly(3));
});

test("an ability's damage and dice are its user's", () => {
  const caster = { hp: 9, abilities: [{ name: 'Bolt', damage: '2d4' }] };
  const table = new Cast('space-d20', { Ana: { sheet: caster }, Bia: { sheet: { hp: 9 } } });
  table.tryGm({ type: 'start', initiative: 'agreed' });
  table.dice = () => 3;
  expect(table.tryMove('Ana', { type: 'use', ability: 0, target: table.id('Bia') }).ok).toBe(true);
  const log = table.journal.map((entry) => entryFor(spectator, entry));
  expect(summaryOf(log, table.fight.began ?? 0).fighters).toMatchObject([
    { dealt: exactly(6), luck: { rolled: 6, expected: 5 } },
    { taken: exactly(6) },
  ]);
});

test('the GM’s card counts a veiled fighter’s tick that self-repair cancelled, and the audience gets no line', () => {
  const robot = { ...withSheet(brawler(), { implants: ['self-repair'] }), veiled: true };
  const table = sonsOfFreedom({ Ana: robot, Bia: brawler() }).start();
  table.gm('addCondition', { fighter: 'Ana', name: 'Poison', damagePerTurn: 1 });
  table.idle('Ana', 'Bia', 'Ana');
  const log = table.journal.map((entry) => entryFor(gm, entry));
  expect(summaryOf(log, table.fight.began ?? 0).fighters[0].taken).toEqual(exactly(2));
  expect(table.log(spectator).filter(({ type }) => type === 'healthChanged')).toHaveLength(1);
});

test.each([
  { tick: 1, taken: 2 },
  { tick: 3, taken: 6 },
])('damage taken keeps ticks of $tick that self-repair made up for', ({ tick, taken }) => {
  const table = sonsOfFreedom({ Ana: withSheet(brawler(), { implants: ['self-repair'] }), Bia: brawler() }).start();
  table.gm('addCondition', { fighter: 'Ana', name: 'Poison', damagePerTurn: tick });
  table.idle('Ana', 'Bia', 'Ana');
  expect(table.damage('Ana')).toBe(taken - 1);
  const log = table.journal.map((entry) => entryFor(spectator, entry));
  expect(summaryOf(log, table.fight.began ?? 0).fighters[0].taken).toEqual(exactly(taken));
});

test.each([
  [1, (table: Scene) => table.gm('endFight', { winner: 'Ana' })],
  [0, (table: Scene) => table.move('Ana', 'surrender')],
])('only an ending that the GM declares is an overrule: %i', (overrules, end) => {
  const table = sonsOfFreedom({ Ana: brawler(), Bia: brawler() }).start();
  end(table);
  const log = table.journal.map((entry) => entryFor(spectator, entry));
  expect(summaryOf(log, table.fight.began ?? 0).overrules).toBe(overrules);
});
