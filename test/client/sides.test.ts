import { expect, test } from 'vitest';
import { founderSeat } from '#shared/table/state.ts';
import { likelySide, playersAreSplit, sideAgainst, withChoices } from '#client/features/sheets/recruiting.ts';
import { gm, MemoryTable } from '../support/table.ts';

function tableOfTwo() {
  const table = new MemoryTable({ ruleset: 'sons-of-freedom' });
  const [ana, bia] = ['Ana', 'Bia'].map((name) => ({ role: 'player' as const, seat: table.join(name) }));
  const add = (viewer: typeof gm) => {
    const side = likelySide(table.view(viewer), viewer);
    table.send(viewer.seat ?? founderSeat, { type: 'addFighters', fighters: [{ name: 'X', sheet: {}, side }] });
    return side;
  };
  return { table, ana, bia, add };
}

test('two players alone face each other', () => {
  const { ana, bia, add } = tableOfTwo();
  expect([ana, bia, ana].map(add)).toEqual(['A', 'B', 'A']);
});

test('each batch of NPCs joins the last, and the players face them together', () => {
  const { ana, bia, add } = tableOfTwo();
  expect([gm, gm, ana, bia, gm].map(add)).toEqual(['B', 'B', 'A', 'A', 'B']);
});

test('NPCs that come after two players take the second side, and the players are to gather', () => {
  const { table, ana, bia, add } = tableOfTwo();
  expect([ana, bia].map(add)).toEqual(['A', 'B']);
  expect([playersAreSplit(table.view()), likelySide(table.view(), gm), sideAgainst(['B'])]).toEqual([true, 'B', 'A']);
});

test('a saved encounter obeys the dialog’s secrets and side, and keeps its own', () => {
  const saved = [
    { name: 'Boss', sheet: {}, side: 'A', veiled: true, copies: 1 },
    { name: 'Thug', sheet: {}, side: 'B' },
  ];
  expect(withChoices(saved, { side: 'C', sideChosen: true, hidden: true, copies: 4 })).toMatchObject([
    { side: 'C', hidden: true, veiled: true, copies: 1 },
    { side: 'C', hidden: true, veiled: undefined },
  ]);
  expect(withChoices(saved, { side: 'C', sideChosen: false }).map(({ side }) => side)).toEqual(['A', 'B']);
});
