import { limits } from '../base/limits.ts';
import { calculate, type Expression, keptCount, lowestFace, type Pool, type Term, worth } from './expression.ts';

type Span = [min: number, max: number];

/** `needs` is the lowest face that reaches the target, whether or not the die has it. */
export function chanceToReach(sides: number, modifier: number, target: number): { needs: number; chance: number } {
  const needs = target - modifier;
  return { needs, chance: Math.min(1, Math.max(0, (sides - needs + 1) / sides)) };
}

export const facesOf = (sides: number): number[] => Array.from({ length: sides }, (_, index) => index + 1);

/** The chance that a die plus `attack` comes to more than another plus `defence`. */
export function chanceToBeat(sides: number, attack: number, defence: number): number {
  const held = facesOf(sides).reduce((total, face) => total + chanceToReach(sides, defence, face + attack).chance, 0);
  return 1 - held / sides;
}

/**
 * Bounds on the total of one result that is not `capped`. Explosions make `max` null;
 * where they are subtracted, `min` is as far down as the limit on dice lets them go.
 */
export function rangeOf({ term }: Expression): { min: number; max: number | null } {
  const [min, max] = spanOf(term, Infinity);
  return { min: min === -Infinity ? spanOf(term, limits.dice)[0] : min, max: max === Infinity ? null : max };
}

function spanOf(term: Term, mostDice: number): Span {
  if (term.kind === 'number') return [term.value, term.value];
  if (term.kind === 'pool') return poolSpan(term, mostDice);
  const rights = spanOf(term.right, mostDice);
  const corners = spanOf(term.left, mostDice).flatMap((left) =>
    rights.map((right) => calculate(term.operator, left, right)),
  );
  // ∞ − ∞ is never an extreme: the other corners reach as far.
  return around(corners.filter((corner) => !Number.isNaN(corner)));
}

function poolSpan(pool: Pool, mostDice: number): Span {
  const { sides, selection, explodeFrom = Infinity } = pool;
  const lowest = lowestFace(pool);
  const kept = keptCount(pool, pool.count);
  const dice = (count: number, from: number, to: number): Span =>
    around([from, to].map((face) => calculate('*', count, worth(pool, face))));

  const keepsHighest = selection?.action === 'keep' && selection.end === 'highest';
  if (explodeFrom > sides || keepsHighest) return dice(kept, lowest, sides);

  // Each run of explosions ends on a lower face, so the lowest dice of the pool never exploded.
  const [min, max] = dice(kept, lowest, explodeFrom - 1);
  if (selection?.action === 'keep') return [min, max];

  const [extraMin, extraMax] = dice(mostDice - pool.count, selection?.end === 'highest' ? lowest : explodeFrom, sides);
  return [min + Math.min(0, extraMin), max + Math.max(0, extraMax)];
}

const around = (values: number[]): Span => [Math.min(...values), Math.max(...values)];
