// A formula on a sheet may add one of its attributes, as in `1d8+FOR`, and so follows the attribute when it changes.
import { parseExpression, type ParseResult } from '../../dice/notation.ts';
import { attributes } from './sheet.ts';

type Scores = Record<(typeof attributes)[number], number>;

/** What a formula may call each attribute, as patterns. */
export const attributeNames = {
  FOR: 'for[cç]a|for|strength|str',
  DES: 'destreza|des|dexterity|dex',
  CON: 'constitui[cç][aã]o|constitution|con',
};

export const attributeNamed = (name: string): keyof Scores =>
  attributes.find((id) => new RegExp(`^(?:${attributeNames[id]})$`, 'i').test(name)) ?? 'FOR';

const attributeTerm = new RegExp(`([+-])\\s*(${Object.values(attributeNames).join('|')})(?!\\p{L})`, 'giu');

/** The formula as plain dice notation. One that already is keeps its words: they are a label. */
export function withAttributes(formula: string, scores: Scores): string {
  if (formula.search(attributeTerm) < 0 || parseExpression(formula).ok) return formula;
  return formula.replace(attributeTerm, (_term, sign: string, name: string, at: number) => {
    const score = scores[attributeNamed(name)];
    // Notation has no leading plus, which `-FOR+1d8` would get from a negative score.
    if (sign === '-' && score < 0 && /(?:^|[-−–(*×<>=≤≥])\s*$/.test(formula.slice(0, at))) return `${-score}`;
    return `${(sign === '-') === score < 0 ? '+' : '-'}${Math.abs(score)}`;
  });
}

export const parseSheetDice = (formula: string): ParseResult =>
  parseExpression(withAttributes(formula, { FOR: 1, DES: 1, CON: 1 }));
