import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollExpression } from '#shared/dice/evaluate.ts';
import type { Die } from '#shared/dice/model.ts';
import { notationProblems, parseExpression } from '#shared/dice/notation.ts';
import { rangeOf } from '#shared/dice/odds.ts';
import { seededDraw } from '#shared/dice/seeded.ts';
import { parsed } from './support.ts';

const oneOf = (choices: string) => fc.constantFrom(...choices.split('|'));
const joined = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((texts) => texts.join(''));

const pool = joined(
  oneOf('|2|3|4|300'),
  oneOf('d2|d4|d6|d20|d%|dF|d10000'),
  oneOf('||r|ro|r<3|ro<9'),
  oneOf('||!|!3'),
  oneOf('||k|kl|kh2|d|dh'),
  oneOf('||++2|--3|--7'),
  oneOf('||>>2|<<2'),
);
const { sum } = fc.letrec<{ value: string; sum: string }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    pool,
    oneOf('0|3|99999999'),
    tie('sum').map((inner) => `(${inner})`),
  ),
  sum: joined(oneOf('|-'), tie('value'), oneOf('+| - |*|/2+'), tie('value')),
}));
const plausible = joined(oneOf('||3#'), fc.oneof(pool, sum), oneOf('||>=7'), oneOf('| dano| [fogo]'));
const soup = fc.string({ unit: oneOf('d|d6|0|1|20|f|%|k|h|l|r|o|!|<|>|=|+|-|*|/|(|)|[|]|#| |\n|é|🎲'), maxLength: 8 });

/** Returns whether the text was accepted. */
function check(text: string, seed: number) {
  const answer = parseExpression(text);
  if (!answer.ok) {
    expect(notationProblems).toContain(answer.problem);
    expect(answer.position).toBeGreaterThanOrEqual(1);
    expect(answer.position).toBeLessThanOrEqual(text.length + 1);
    return false;
  }

  const { label, ...unlabelled } = answer.expression;
  expect(parsed(unlabelled.source)).toEqual(unlabelled);

  const draw = seededDraw(seed);
  const drawn: Die[] = [];
  const results = rollExpression(answer.expression, (sides) => {
    const face = draw(sides);
    drawn.push([sides, face]);
    return face;
  });
  expect(drawn.length).toBeLessThanOrEqual(1_000);
  expect(results.flatMap(({ dice }) => dice).join(' ')).toBe(drawn.join(' '));

  const { min, max } = rangeOf(answer.expression);
  expect(Number.isSafeInteger(min)).toBe(true);
  for (const { total, capped } of results) {
    expect(Number.isSafeInteger(total) && !Object.is(total, -0)).toBe(true);
    if (capped) continue;
    expect(total).toBeGreaterThanOrEqual(min);
    expect(total).toBeLessThanOrEqual(max ?? Infinity);
  }
  return true;
}

test.each([
  ['plausible expressions', plausible, 1_000],
  ['scraps of notation', soup, 20],
  ['a roll followed by any text', joined(pool, fc.string({ unit: 'binary', maxLength: 4 })), 100],
])('%s are refused with a position or roll within their range', (_, texts, atLeast) => {
  let accepted = 0;
  fc.assert(
    fc.property(texts, fc.integer(), (text, seed) => {
      if (check(text, seed)) accepted++;
    }),
    { seed: 1, numRuns: 4_000 },
  );
  expect(accepted).toBeGreaterThan(atLeast);
});
