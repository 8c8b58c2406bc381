import { isLongerThan } from '../base/characters.ts';
import { limits } from '../base/limits.ts';
import { type Comparison, diceIn, type Expression } from './expression.ts';
import { parseSum } from './parse-term.ts';
import { NotationError, type NotationProblem, Scanner } from './scanner.ts';

export type { Expression } from './expression.ts';
export { notationProblems } from './scanner.ts';

export interface NotationFailure {
  ok: false;
  problem: NotationProblem;
  /** Counted from 1; one past the end when something is missing there. */
  position: number;
  limit?: number;
}

export type ParseResult = { ok: true; expression: Expression } | NotationFailure;

/** Every refusal happens here: what this accepts can always be rolled. */
export function parseExpression(text: string): ParseResult {
  try {
    return { ok: true, expression: parse(text.trimEnd()) };
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    const { problem, index, limit } = error;
    return { ok: false, problem, position: index + 1, ...(limit !== undefined && { limit }) };
  }
}

// A lone `df` is a word too (the Distrito Federal), so Fate dice need a count or some arithmetic.
const diceOpening =
  /^(\d+\s*#\s*)?([-−–]?(\(\s*|\d+\s*[-−–+*×/]\s*))*[-−–]?(\d*d[\d%]|\d+df(?![^\P{L}kd])|df\s*[-−–+]\s*\d)/iu;

/** Whether a chat line is meant as a roll, even one that will be refused. */
export const startsWithDice = (line: string): boolean =>
  diceOpening.test(line.trimStart().slice(0, limits.expressionLength));

function parse(text: string): Expression {
  if (text === '') throw new NotationError('empty', 0);
  if (isLongerThan(text, limits.expressionLength)) {
    throw new NotationError('too-long', limits.expressionLength, limits.expressionLength);
  }

  const scanner = new Scanner(text);
  const start = scanner.skipSpaces();
  const repeat = Number(scanner.take(/^\d+\s*#/)?.slice(0, -1) ?? 1);
  const term = parseSum(scanner);
  const comparison = parseComparison(scanner);
  const source = text.slice(start, scanner.index).replaceAll('—', '--');
  // A dash has become two hyphens, and the source is what gets stored.
  if (isLongerThan(source, limits.expressionLength)) {
    throw new NotationError('too-long', limits.expressionLength, limits.expressionLength);
  }
  const label = parseLabel(scanner, text);

  // Plain arithmetic is fine, but `2 d6` is not the number 2 labelled "d6".
  if (repeat === 0 || (diceIn(term) === 0 && (label || repeat > 1))) throw new NotationError('no-dice', start);
  if (repeat * diceIn(term) > limits.dice) throw new NotationError('too-many-dice', start, limits.dice);
  return { source, repeat, term, ...(comparison && { comparison }), ...(label && { label }) };
}

const comparisons: Record<string, Comparison['operator']> = {
  '>=': '>=',
  '≥': '>=',
  '<=': '<=',
  '≤': '<=',
  '>': '>',
  '<': '<',
  '=': '=',
};

function parseComparison(scanner: Scanner): Comparison | undefined {
  if (scanner.sees(/^\s*(>>|<<)/)) throw new NotationError('bad-modifier', scanner.skipSpaces());
  const operator = comparisons[scanner.take(/^\s*([<>]=?|[=≥≤])/) ?? ''];
  return operator && { operator, target: scanner.signedNumber() };
}

function parseLabel(scanner: Scanner, text: string): string {
  if (scanner.take(/^(\s*#|\s+(?=\p{L})|$)/u) !== undefined) return text.slice(scanner.index).trim();

  const start = scanner.skipSpaces();
  if (!scanner.sees(/^\[/)) throw new NotationError('unexpected-text', start);
  if (!scanner.take(/^\[[^\]]*\]/)) throw new NotationError('unclosed-bracket', start);
  if (!scanner.sees(/^$/)) throw new NotationError('unexpected-text', scanner.skipSpaces());
  return text.slice(start + 1, -1).trim();
}
