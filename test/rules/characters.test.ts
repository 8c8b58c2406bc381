import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLongerThan } from '#shared/base/characters.ts';
import { short } from '#shared/base/fields.ts';
import { limits } from '#shared/base/limits.ts';
import { numbered } from '#shared/base/names.ts';
import { brawler, sonsOfFreedom } from '../support/scene.ts';

test('a text is too long exactly when its schema says so', () => {
  const limit = limits.expressionLength;
  const unit = fc.constantFrom('a', '🐉', '\ud83d', '\udc09');
  fc.assert(
    fc.property(fc.string({ unit, minLength: limit - 5, maxLength: limit + 25 }), (text) => {
      expect(isLongerThan(text, limit)).toBe(!short.safeParse(text).success);
    }),
    { seed: 1 },
  );
});

test('copies of a name of 58 emoji are numbered, as those of 58 letters are', () => {
  const name = '🐉'.repeat(58);
  const scene = sonsOfFreedom({ A: brawler() });
  scene.gm('addFighters', { fighters: [{ name, ...brawler(), copies: 2 }] });
  expect(scene.order).toEqual(['A', `${name} 1`, `${name} 2`]);
});

test('a name that has no room for its number is cut by characters', () => {
  expect(numbered('🐉'.repeat(60), new Set(), 10)).toBe(`${'🐉'.repeat(57)} 10`);
});
