import type { Draw } from './model.ts';

/** Mulberry32: repeatable numbers in [0, 1) for bots and estimates, never for a table's dice. */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function seededDraw(seed: number): Draw {
  const random = seededRandom(seed);
  return (sides) => 1 + Math.floor(random() * sides);
}
