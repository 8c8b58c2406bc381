import { limits } from '#shared/base/limits.ts';
import { seededRandom } from '#shared/dice/seeded.ts';

const side = limits.mapSide;

/** Rooms of 20 squares with doorways, strewn with crates and gaps. Row 50 is a clear corridor with a door beside it. */
export function largestMap() {
  const random = seededRandom(7);
  const terrainAt = (x: number, y: number) => {
    if (y === 50) return '.';
    if (x === 42 && y === 49) return '+';
    if (x % 20 === 0 || y % 20 === 0) return [9, 10, 11].includes((x + y) % 20) ? '/' : '#';
    return [...'ooo#~'][Math.floor(random() * 40)] ?? '.';
  };
  return {
    rows: Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => terrainAt(x, y)).join('')),
  };
}
