import { expect } from 'vitest';
import { rollExpression } from '#shared/dice/evaluate.ts';
import { parseExpression } from '#shared/dice/notation.ts';

export function parsed(text: string) {
  const result = parseExpression(text);
  if (!result.ok) throw new Error(`"${text}" was refused: ${result.problem} at ${result.position}`);
  return result.expression;
}

/** Rolls with scripted faces, all of which must be drawn. */
export function rollWith(text: string, faces: number[]) {
  const script = [...faces];
  const results = rollExpression(parsed(text), () => script.shift() ?? expect.unreachable('drew too many dice'));
  expect(results.flatMap(({ dice }) => dice.map(([, face]) => face))).toEqual(faces);
  return results;
}
