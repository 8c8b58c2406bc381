import { expect, test } from 'vitest';
import { chanceToReach, rangeOf } from '#shared/dice/odds.ts';
import { parsed } from './support.ts';

test.each([
  [20, 5, 15, 10, 0.55],
  [6, 0, 6, 6, 1 / 6],
  [6, 9, 4, -5, 1],
  [20, -1, 25, 26, 0],
])('d%i with %i reaches %i from a %i', (sides, modifier, target, needs, chance) => {
  expect(chanceToReach(sides, modifier, target)).toEqual({ needs, chance });
});

test.each([
  ['4d6!kh3', 3, 18],
  ['2d6!kl', 1, 5],
  ['4d6!d1', 3, null],
  ['3d6!>>5', 0, null],
  ['3d6!<<2', 0, 3],
  ['d6!7', 1, 6],
  ['d6!*0', 0, 0],
  ['-d6!', -5_999, -1],
  ['(d4-3)*(d4-2)', -4, 2],
])('%s goes from %i to %s', (text, min, max) => {
  expect(rangeOf(parsed(text))).toEqual({ min, max });
});
