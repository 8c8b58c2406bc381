import { expect, test } from 'vitest';
import { rollExpression } from '#shared/dice/evaluate.ts';
import { parseExpression } from '#shared/dice/notation.ts';
import { rangeOf } from '#shared/dice/odds.ts';
import { seededDraw } from '#shared/dice/seeded.ts';
import cases from '../cases/dice.json';
import { parsed } from './support.ts';

test.each(cases.filter(({ refused }) => refused))('"$expression" is refused', ({ expression }) => {
  expect(parseExpression(expression)).toMatchObject({ ok: false, position: expect.any(Number) });
});

test.each(cases.filter(({ refused }) => !refused))('"$expression" rolls from $min to $max', (row) => {
  const expression = parsed(row.expression);
  expect(expression.label).toBe(row.label);
  expect(rangeOf(expression)).toEqual({ min: row.min, max: row.max });

  const draw = seededDraw(1);
  const rolls = [
    rollExpression(expression, () => 1),
    rollExpression(expression, (sides) => sides),
    ...Array.from({ length: 2_000 }, () => rollExpression(expression, draw)),
  ];
  expect(new Set(rolls.map((results) => results.length))).toEqual(new Set([row.results ?? 1]));

  const totals = rolls.flat().flatMap(({ total, capped }) => (capped ? [] : [total]));
  expect(Math.min(...totals)).toBe(row.min);
  if (row.max === null) expect(rolls[1]).toMatchObject([{ capped: true }]);
  else expect(Math.max(...totals)).toBe(row.max);
});
