import { expect, test } from 'vitest';
import { fitsForum, packed } from '#shared/text/export/parts.ts';

test.each([
  ['a', 60_000],
  ['🐉', 60_000],
  ['"', 10_000],
])('a forum takes %s up to %i times', (character, most) => {
  expect([most, most + 1].map((count) => fitsForum(character.repeat(count)))).toEqual([true, false]);
});

test('parts keep every block whole and in order, and leave room for their heading', () => {
  const blocks = [...'abcde'].map((letter) => letter.repeat(19_990));
  const [a, b, c, d, e] = blocks;
  expect(packed(blocks, 'h'.repeat(24))).toEqual([
    [a, b, c],
    [d, e],
  ]);
  expect(packed(blocks, 'h'.repeat(25))).toEqual([[a, b], [c, d], [e]]);
});
