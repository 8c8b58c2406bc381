import { expect, test } from 'vitest';
import { rollExpression } from '#shared/dice/evaluate.ts';
import { parsed, rollWith } from './support.ts';

test.each<[string, number[], number, object?]>([
  ['2d6+3', [2, 5], 10],
  ['1+d6*2', [4], 9],
  ['(1d6+2)×3', [4], 18],
  ['10−d4-d4', [1, 3], 6],
  ['2d6 - -1', [2, 5], 8],
  ['d6/2', [5], 2],
  ['-d6/2', [5], -3],
  ['-d6*0', [5], 0],
  ['d%', [100], 100],
  ['d6+4dF', [6, 1, 2, 3, 3], 7, { fate: [1, 2, 3, 4] }],
  ['4d6kh3', [3, 1, 6, 4], 13, { discarded: [1] }],
  ['2d20k', [7, 7], 7, { discarded: [1] }],
  ['3d20kl', [12, 4, 9], 4, { discarded: [0, 2] }],
  ['4d6d', [3, 1, 6, 4], 13, { discarded: [1] }],
  ['4d6dl2', [3, 1, 6, 4], 10, { discarded: [0, 1] }],
  ['4d6dh', [3, 1, 6, 4], 8, { discarded: [2] }],
  ['2d6!', [6, 6, 2, 3], 17],
  ['1d10!8', [8, 10, 7], 25],
  ['2d6kh2!', [6, 5, 1], 11, { discarded: [2] }],
  ['2d6r<3', [1, 2, 3, 5], 8, { discarded: [0, 1] }],
  ['2d6ro<3', [2, 1, 4], 5, { discarded: [0] }],
  ['d6r', [1, 1, 2], 2, { discarded: [0, 1] }],
  ['d6ro', [1, 1], 1, { discarded: [0] }],
  ['d6!r', [6, 1, 3], 9, { discarded: [1] }],
  ['2d6khr', [2, 1, 5], 5, { discarded: [0, 1] }],
  ['4d6>>4', [3, 4, 5, 1], 2],
  ['4d6 << 3 + 1', [3, 4, 5, 1], 3],
  ['2d6r<<2', [1, 2, 3], 1, { discarded: [0] }],
  ['3d6++1', [1, 2, 3], 9],
  ['3d6k2 -- 2', [1, 2, 3], 1, { discarded: [0] }],
  ['3d6++1>>4', [2, 3, 4], 2],
  ['d20+5>=15', [10], 15, { success: true }],
  ['d20+5 ≥ 15', [9], 14, { success: false }],
  ['d20>15', [15], 15, { success: false }],
  ['d20<15', [14], 14, { success: true }],
  ['d20-5<=-1', [5], 0, { success: false }],
  ['d20=20', [20], 20, { success: true }],
  ['7', [], 7],
])('%s with %j makes %i', (text, faces, total, marks) => {
  expect(rollWith(text, faces)).toStrictEqual([{ total, dice: expect.any(Array), ...marks }]);
});

test('each repeat is a result with its own dice', () => {
  expect(rollWith('2#2d20kh+dF>=10', [3, 12, 1, 8, 2, 3])).toStrictEqual([
    {
      total: 11,
      dice: [
        [20, 3],
        [20, 12],
        [3, 1],
      ],
      discarded: [0],
      fate: [2],
      success: true,
    },
    {
      total: 9,
      dice: [
        [20, 8],
        [20, 2],
        [3, 3],
      ],
      discarded: [1],
      fate: [2],
      success: false,
    },
  ]);
});

test('explosions stop at the limit and leave room for the dice still to come', () => {
  const results = rollExpression(parsed('2#d6!+d4'), (sides) => sides);
  expect(results.map(({ total, dice, capped }) => [total, dice.length, capped])).toEqual([
    [997 * 6 + 4, 998, true],
    [10, 2, true],
  ]);
});

test('a re-roll stopped by the limit keeps its last face', () => {
  const [result] = rollExpression(parsed('d6r'), () => 1);
  expect(result).toMatchObject({ total: 1, capped: true, dice: { length: 1_000 }, discarded: { length: 999 } });
});
