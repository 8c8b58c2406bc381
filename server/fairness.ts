// How tables share the server's one thread. Reading journals, sending snapshots and making tables can wait, and a roll
// cannot, so such work gets a small part of each turn of the event loop. A table whose own commands are slow rests.
import { setImmediate as nextLoopTurn } from 'node:timers/promises';
import type { Clock } from './clock.ts';

const shareMilliseconds = 2;

/** A map keeps its order, so an owner that is put back goes to the end. */
const waiting = new Map<string, (() => void)[]>();
let running = false;

/** Resolves once the step that was let in has reached its next wait, since a tick runs after all ready promises. */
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

/** Runs a job that yields between its steps. `watch` hears how many milliseconds it has worked, and may throw to end it. */
export async function inBackground<T>(
  owner: string,
  job: Generator<void, T>,
  watch?: (worked: number) => void,
): Promise<T> {
  for (let worked = 0; ; watch?.(worked)) {
    await backgroundTurn(owner);
    const began = performance.now();
    const step = job.next();
    if (step.done) return step.value;
    worked += performance.now() - began;
  }
}

/** An ordinary command takes far less. */
const slowMilliseconds = 20;
/** No command works for longer. One that seems to was caught by a freeze, such as a laptop's sleep. */
const longestRest = 500;

/** After a slow command, such as a roll for 200 fighters, a table waits as long again. It so takes half the time at most. */
export async function restAfter(milliseconds: number, clock: Clock): Promise<void> {
  if (milliseconds < slowMilliseconds) return;
  await new Promise<void>((resolve) => clock.after(Math.min(milliseconds, longestRest), resolve));
}
