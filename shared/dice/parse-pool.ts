import { limits } from '../base/limits.ts';
import { lowestFace, type Pool, type Selection } from './expression.ts';
import { NotationError, type Scanner } from './scanner.ts';

/** Reads dice such as `4d6r<3kh3++1`, from the count or the `d` on. */
export function parsePool(scanner: Scanner): Pool {
  const pool = parseDice(scanner);
  while (scanner.sees(/^[!rkd]/)) parseModifier(scanner, pool);

  // An iPad turns two hyphens into a dash.
  const sign = scanner.take(/^\s*(\+\+|--|—(?=\s*\d))/);
  if (sign) pool.addToEach = sign === '++' ? scanner.number() : 0 - scanner.number();

  const tally = scanner.take(/^\s*(>>|<<)/);
  if (tally) pool.tally = { operator: tally === '>>' ? '>=' : '<=', target: scanner.signedNumber() };
  return pool;
}

function parseDice(scanner: Scanner): Pool {
  const start = scanner.index;
  const count = Number(scanner.take(/^\d+/) ?? 1);
  if (count === 0) throw new NotationError('no-dice', start);
  if (count > limits.dice) throw new NotationError('too-many-dice', start, limits.dice);

  scanner.take(/^d/);
  if (scanner.take(/^f/)) return { kind: 'pool', count, sides: 3, fate: true };

  const sidesAt = scanner.index;
  const sides = scanner.take(/^%/) ? 100 : Number(scanner.take(/^\d+/) ?? 0);
  if (sides === 0) throw new NotationError('no-sides', sidesAt);
  if (sides > limits.sides) throw new NotationError('too-many-sides', sidesAt, limits.sides);
  return { kind: 'pool', count, sides, fate: false };
}

function parseModifier(scanner: Scanner, pool: Pool): void {
  const start = scanner.index;
  // Elsewhere `!=3`, `r=1` and `r<=2` pick faces, so reading them as a comparison would mislead.
  if (scanner.sees(/^(!=|ro?\s*<?=)/)) throw new NotationError('bad-modifier', start);

  if (!pool.fate && pool.explodeFrom === undefined && scanner.take(/^!/)) {
    pool.explodeFrom = scanner.digits() ?? pool.sides;
  } else if (!pool.fate && !pool.reroll && scanner.take(/^r/)) {
    const once = scanner.take(/^o/) !== undefined;
    pool.reroll = { once, below: scanner.take(/^\s*<(?!<)/) ? scanner.number() : 2 };
  } else if (!pool.selection && scanner.sees(/^[kd]/)) {
    pool.selection = parseSelection(scanner, pool);
  } else {
    throw new NotationError('bad-modifier', start);
  }

  if (neverSettles(pool)) throw new NotationError('endless', start);
}

function parseSelection(scanner: Scanner, pool: Pool): Selection {
  const start = scanner.index;
  const letters = scanner.take(/^[kd][hl]?/) ?? '';
  if (scanner.sees(/^(?!r)\p{L}/u)) throw new NotationError('unexpected-text', start);

  const action = letters.startsWith('k') ? 'keep' : 'drop';
  const end = letters === 'k' || letters.endsWith('h') ? 'highest' : 'lowest';
  const count = scanner.digits() ?? 1;
  const kept = action === 'keep' ? count : pool.count - count;
  if (kept < 1 || kept > pool.count) throw new NotationError('bad-keep', start);
  return { action, end, count };
}

/** True when every face is rolled again or explodes, as in `d6r<6!`. */
const neverSettles = (pool: Pool): boolean =>
  lowestFace(pool) > pool.sides || lowestFace(pool) >= (pool.explodeFrom ?? Infinity);
