import { refuse } from '#shared/encounter/refusal.ts';
import { backgroundTurn } from '../background.ts';

/** Awaited between the steps of a long job. */
export type Pace = () => Promise<void>;

const sliceMilliseconds = 5;
const budgetMilliseconds = 120_000;

/** Lets other tables play every few milliseconds, and gives up on a job that has worked for too long. */
export function newPace(): Pace {
  let sliceBegan = performance.now();
  let worked = 0;
  return async () => {
    const slice = performance.now() - sliceBegan;
    if (slice < sliceMilliseconds) return;
    if ((worked += slice) > budgetMilliseconds) refuse('archive-too-heavy');
    await backgroundTurn('imports');
    sliceBegan = performance.now();
  };
}
