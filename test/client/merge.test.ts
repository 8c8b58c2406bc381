import { expect, test } from 'vitest';
import { merge } from '#client/features/editor/merge.ts';

const [knife, sword, pistol] = ['knife', 'sword', 'pistol'].map((kind) => ({ kind, count: 1 }));
const base = { name: 'Iris', side: 'A', attributes: { FOR: 4, AGI: 4 }, weapons: [knife] };

test('my save keeps what someone else changed meanwhile', () => {
  const mine = { ...base, name: 'Íris', attributes: { FOR: 4, AGI: 5 }, weapons: [knife, pistol] };
  const theirs = { ...base, side: 'B', attributes: { FOR: 2, AGI: 4 }, weapons: [sword] };
  expect(merge(base, mine, theirs)).toEqual({
    name: 'Íris',
    side: 'B',
    attributes: { FOR: 2, AGI: 5 },
    weapons: [sword, pistol],
  });
});

test('where both changed one thing, theirs stands and is not doubled', () => {
  const changed = (FOR: number) => ({ ...base, attributes: { FOR, AGI: 4 }, weapons: [{ ...knife, count: FOR }] });
  expect(merge(base, changed(5), changed(2))).toEqual(changed(2));
});
