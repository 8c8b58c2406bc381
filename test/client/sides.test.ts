import { expect, test } from 'vitest';
import { founderSeat } from '#shared/table/state.ts';
import { likelySide } from '#client/features/sheets/recruiting.ts';
import { gm, MemoryTable } from '../support/table.ts';

function tableOfTwo() {
  const table = new MemoryTable({ ruleset: 'sons-of-freedom' });
  const [ana, bia] = ['Ana', 'Bia'].map((name) => ({ role: 'player' as const, seat: table.join(name) }));
  const add = (viewer: typeof gm) => {
    const side = likelySide(table.view(viewer), viewer);
    table.send(viewer.seat ?? founderSeat, { type: 'addFighters', fighters: [{ name: 'X', sheet: {}, side }] });
    return side;
  };
  return { ana, bia, add };
}

test('two players alone face each other', () => {
  const { ana, bia, add } = tableOfTwo();
  expect([ana, bia, ana].map(add)).toEqual(['A', 'B', 'A']);
});

test('each batch of NPCs joins the last, and the players face them together', () => {
  const { ana, bia, add } = tableOfTwo();
  expect([gm, gm, ana, bia, gm].map(add)).toEqual(['B', 'B', 'A', 'A', 'B']);
});
