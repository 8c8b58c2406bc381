// Reading journals, sending snapshots and making tables can wait; a roll cannot. They share a part of each turn of the
// event loop, and there is one event loop, so there is one queue.
import { setImmediate as nextLoopTurn } from 'node:timers/promises';

const shareMilliseconds = 2;

/** A map keeps its order, so an owner that is put back goes to the end. */
const waiting = new Map<string, (() => void)[]>();
let running = false;

/** Ticks run once the promises that are ready have, so the step that was let in has then reached its next wait. */
const stepDone = (): Promise<void> => new Promise((resolve) => process.nextTick(resolve));

async function run(): Promise<void> {
  running = true;
  while (waiting.size > 0) {
    await nextLoopTurn();
    const began = performance.now();
    for (const [owner, steps] of waiting) {
      waiting.delete(owner);
      steps.shift()?.();
      if (steps.length > 0) waiting.set(owner, steps);
      await stepDone();
      if (performance.now() - began >= shareMilliseconds) break;
    }
  }
  running = false;
}

/** Await it before each short step of a long job. Owners, such as tables, take turns however many jobs each has. */
export function backgroundTurn(owner: string): Promise<void> {
  return new Promise((resolve) => {
    const steps = waiting.get(owner);
    if (steps) steps.push(resolve);
    else waiting.set(owner, [resolve]);
    if (!running) void run();
  });
}

/** Runs a job that yields between its steps. */
export async function inBackground<T>(owner: string, job: Generator<void, T>): Promise<T> {
  for (;;) {
    await backgroundTurn(owner);
    const step = job.next();
    if (step.done) return step.value;
  }
}
