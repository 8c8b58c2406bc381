// A single-elimination bracket. Entrants are numbered by seed, from 0. Bouts are numbered round by round, so the final is last.

export interface Bout {
  winner?: number;
}

export interface Bracket {
  entrants: unknown[];
  bouts: Bout[];
}

/** `bye` is a place that nobody fills. Undefined waits for an earlier bout. */
export type Corner = number | 'bye' | undefined;

/** The number of places in the first round. */
const sizeFor = (entrants: number): number => 2 ** Math.ceil(Math.log2(entrants));

export const boutsFor = (entrants: number): number => sizeFor(entrants) - 1;

/** The seeds down the first round. The best meet last, and get the byes. */
function seeding(size: number): number[] {
  return size === 1 ? [0] : seeding(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** The two bouts whose winners meet in this one. The first round has none. */
export function feeders({ entrants }: Bracket, bout: number): number[] {
  const first = 2 * bout - sizeFor(entrants.length);
  return first < 0 ? [] : [first, first + 1];
}

/** Undefined for the final. */
export function nextBout({ entrants, bouts }: Bracket, bout: number): number | undefined {
  return bout < bouts.length - 1 ? sizeFor(entrants.length) / 2 + Math.floor(bout / 2) : undefined;
}

export function cornersOf(bracket: Bracket, bout: number): Corner[] {
  const { entrants, bouts } = bracket;
  const earlier = feeders(bracket, bout);
  if (earlier.length > 0) return earlier.map((each) => bouts[each]?.winner);
  const seeds = seeding(sizeFor(entrants.length)).slice(2 * bout, 2 * bout + 2);
  return seeds.map((seed) => (seed < entrants.length ? seed : 'bye'));
}

/** The bouts' numbers, a list for each round. */
export function roundsOf({ entrants }: Bracket): number[][] {
  const rounds: number[][] = [];
  for (let [first, length] = [0, sizeFor(entrants.length) / 2]; length >= 1; first += length, length /= 2) {
    rounds.push(Array.from({ length }, (_, index) => first + index));
  }
  return rounds;
}

export const championOf = ({ bouts }: Bracket): number | undefined => bouts.at(-1)?.winner;
