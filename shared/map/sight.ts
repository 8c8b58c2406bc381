import { blocksSight, isNear, type Rows, type Square, terrainAt, terrains } from './squares.ts';

/**
 * Whether the segment between two centres meets something. `inside` is asked of each square between them whose inside
 * it crosses, and `beside` of the two on either side of a corner that it goes through. It works in integers, so it
 * gives the same from both ends.
 */
export function meets(
  [x, y]: Square,
  [toX, toY]: Square,
  inside: (x: number, y: number) => boolean,
  beside?: (x: number, y: number) => boolean,
): boolean {
  const [across, down] = [Math.abs(toX - x), Math.abs(toY - y)];
  const [stepX, stepY] = [Math.sign(toX - x), Math.sign(toY - y)];
  // Below zero the segment leaves this square by a side, above zero by the top or bottom, and at zero by a corner.
  let lean = down - across;
  while (x !== toX || y !== toY) {
    const was = lean;
    if (was === 0 && beside?.(x + stepX, y) && beside(x, y + stepY)) return true;
    if (was <= 0) {
      x += stepX;
      lean += 2 * down;
    }
    if (was >= 0) {
      y += stepY;
      lean -= 2 * across;
    }
    if ((x !== toX || y !== toY) && inside(x, y)) return true;
  }
  return false;
}

export function inSight(rows: Rows, from: Square, to: Square): boolean {
  const blocks = (x: number, y: number): boolean => blocksSight(terrainAt(rows, x, y));
  return !meets(from, to, blocks, blocks);
}

/** A crate covers whoever is near it, from anyone beyond it who is not near them. */
export const hasCover = (rows: Rows, attacker: Square, target: Square): boolean =>
  !isNear(attacker, target) &&
  meets(attacker, target, (x, y) => terrainAt(rows, x, y) === terrains.cover && isNear([x, y], target));
