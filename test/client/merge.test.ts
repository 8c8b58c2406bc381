import { expect, test } from 'vitest';
import { merge } from '#client/features/editor/merge.ts';
import { mergeKit } from '#client/features/editor/merge-kit.ts';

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

test('a weapon that I was changing stays given away, or keeps its new count', () => {
  const [had, mine] = [[{ ...knife, count: 3 }], [{ ...knife, count: 3, effects: { attack: 1 } }]];
  expect(merge<object[]>(had, mine, [])).toEqual([]);
  expect(merge<object[]>(had, mine, [{ ...knife, count: 2 }])).toEqual([{ ...mine[0], count: 2 }]);
});

test.each([
  [100, 80, 150, 130],
  [undefined, 20, 50, 70],
  [100, 10, 40, 0],
  [100, 120, 120, 120],
])('money of %s that I made %s and they made %s is %s', (was, mine, theirs, money) => {
  expect({ money: theirs, ...mergeKit({ money: was }, { money: mine }, { money: theirs }) }).toEqual({ money });
});

test('belongings take both our changes', () => {
  const [rope, map, key] = ['corda', 'mapa', 'chave'].map((name) => ({ name }));
  const torches = (count: number) => ({ name: 'tocha', count });
  const merged = (...lists: ({ name: string }[] | undefined)[]) => {
    const [was, mine, theirs] = lists.map((belongings) => ({ belongings }));
    return mergeKit(was, mine, theirs).belongings;
  };
  expect(merged(undefined, [rope], [map])).toEqual([map, rope]);
  expect(merged([rope, torches(3)], [rope, torches(2), map], [torches(5), key])).toEqual([torches(4), key, map]);
  expect(merged([rope, map], [rope], [map])).toBeUndefined();
  expect(merged([rope], [rope, { name: '' }, { name: '' }], [rope, key])).toHaveLength(4);
});
