// Snapshots, checkpoints and undo each handle a whole state at once, so its size is bounded.
import { limits } from '../base/limits.ts';
import { refuse } from '../base/refusal.ts';

const weights = new WeakMap<object, number>();

function weigh(part: object): number {
  const weight = weights.get(part) ?? JSON.stringify(part).length;
  weights.set(part, weight);
  return weight;
}

/** The length as JSON of these parts of a state. */
export const weightOf = (parts: object[]): number => parts.reduce((total: number, part) => total + weigh(part), 0);

export function requireRoomFor(sheets: object[]): void {
  if (weightOf(sheets) > limits.tableSheetBytes)
    refuse('sheets-too-big', { limit: limits.tableSheetBytes / 1024 ** 2 });
}
