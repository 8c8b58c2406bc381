import { limits } from '../base/limits.ts';
import { diceIn, type Operator, type Term } from './expression.ts';
import { parsePool } from './parse-pool.ts';
import { NotationError, type Scanner } from './scanner.ts';

/** Reads arithmetic over dice and numbers, and stops at the first thing that is neither. */
export function parseSum(scanner: Scanner, depth = 0): Term {
  let sum = parseProduct(scanner, depth);
  while (scanner.sees(/^\s*[+-]/)) {
    const at = scanner.skipSpaces();
    // These add to each die, so they mean nothing after a number or a bracket.
    if (scanner.sees(/^(\+\+|--)/)) throw new NotationError('bad-modifier', at);
    const operator = scanner.take(/^[+-]/) === '+' ? '+' : '-';
    sum = combine(operator, sum, parseProduct(scanner, depth), at);
  }
  return sum;
}

function parseProduct(scanner: Scanner, depth: number): Term {
  let product = parseSigned(scanner, depth);
  while (scanner.sees(/^\s*[*/]/)) {
    const at = scanner.skipSpaces();
    const operator = scanner.take(/^[*/]/) === '*' ? '*' : '/';
    product = combine(operator, product, operator === '*' ? parseSigned(scanner, depth) : parseDivisor(scanner), at);
  }
  return product;
}

function parseDivisor(scanner: Scanner): Term {
  const start = scanner.skipSpaces();
  const value = scanner.digits();
  if (!value || scanner.sees(/^d[\d%f]/)) throw new NotationError('bad-divisor', start);
  return { kind: 'number', value };
}

function parseSigned(scanner: Scanner, depth: number): Term {
  const start = scanner.skipSpaces();
  if (!scanner.take(/^-/)) return parseValue(scanner, depth);
  return combine('-', { kind: 'number', value: 0 }, parseValue(scanner, depth), start);
}

function parseValue(scanner: Scanner, depth: number): Term {
  const start = scanner.skipSpaces();
  if (scanner.take(/^\(/)) {
    if (depth === limits.bracketDepth) throw new NotationError('too-deep', start, limits.bracketDepth);
    const inner = parseSum(scanner, depth + 1);
    const end = scanner.skipSpaces();
    if (scanner.take(/^\)/)) return inner;
    throw scanner.sees(/^$/) ? new NotationError('unclosed-bracket', start) : new NotationError('unexpected-text', end);
  }
  if (scanner.sees(/^(\d+d|d(?!(?!f)\p{L}))/u)) return withinLimits(parsePool(scanner), start);

  const value = scanner.digits();
  if (value === undefined) throw new NotationError('expected-value', start);
  return { kind: 'number', value };
}

const combine = (operator: Operator, left: Term, right: Term, at: number): Term =>
  withinLimits({ kind: 'arithmetic', operator, left, right }, at);

function withinLimits(term: Term, at: number): Term {
  if (diceIn(term) > limits.dice) throw new NotationError('too-many-dice', at, limits.dice);
  if (magnitude(term) > Number.MAX_SAFE_INTEGER) throw new NotationError('too-large', at);
  return term;
}

/** A distance from zero that no roll of the term can pass. */
function magnitude(term: Term): number {
  if (term.kind === 'number') return term.value;
  if (term.kind === 'pool') {
    const mostDice = term.explodeFrom === undefined ? term.count : limits.dice;
    return mostDice * (term.sides + Math.abs(term.addToEach ?? 0));
  }
  const [left, right] = [magnitude(term.left), magnitude(term.right)];
  if (term.operator === '/') return Math.ceil(left / right);
  return term.operator === '*' ? left * right : left + right;
}
