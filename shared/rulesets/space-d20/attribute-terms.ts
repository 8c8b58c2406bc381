// A formula on a sheet may add one of its attributes, as in `1d8+FOR`, and so follows the attribute when it changes.
import { parseExpression, type ParseResult } from '../../dice/notation.ts';
import { attributes } from './sheet.ts';

type Scores = Record<(typeof attributes)[number], number>;

const attributeTerm = new RegExp(`([+-])\\s*(${attributes.join('|')})\\b`, 'gi');

/** The formula as plain dice notation. One that already is keeps its words: they are a label. */
export function withAttributes(formula: string, scores: Scores): string {
  if (formula.search(attributeTerm) < 0 || parseExpression(formula).ok) return formula;
  return formula.replace(attributeTerm, (_term, sign: string, name: string) => {
    const score = scores[attributes.find((id) => id === name.toUpperCase()) ?? 'FOR'];
    return `${(sign === '-') === score < 0 ? '+' : '-'}${Math.abs(score)}`;
  });
}

export const parseSheetDice = (formula: string): ParseResult =>
  parseExpression(withAttributes(formula, { FOR: 1, DES: 1, CON: 1 }));
