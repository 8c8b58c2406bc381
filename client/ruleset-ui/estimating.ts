import type { Ruleset } from '#shared/encounter/ruleset.ts';
import type { Tactics } from '#shared/encounter/tactics.ts';
import { type Estimate, fewestRuns, playOuts } from '#shared/estimate/estimate.ts';

/** Without a position, the worker only stops what it is doing. */
export interface Question {
  id: number;
  /** A fight's JSON, which costs the page far less to send than the fight. */
  position: string | null;
}

export interface Answer {
  id: number;
  /** Null when the fight is too large to play out often enough. */
  estimate: Estimate | null;
  final: boolean;
}

const sliceMs = 150;
/** A figure from few runs jumps about, so it is given only once it has been waited for long enough. */
const firstWord = { runs: 150, orAfterMs: 300 };
let latest = 0;

/** Works in slices, reporting after each, so that a newer question need not wait for an older one. */
async function consider(rules: Ruleset, tactics: Tactics, { id, position }: Question): Promise<void> {
  latest = id;
  if (!position) return;
  let estimate: Estimate | null = null;
  const began = performance.now();
  let sliceEnd = began + sliceMs;
  for (const tally of playOuts(rules, tactics, JSON.parse(position))) {
    if (tally.runs >= fewestRuns) estimate = tally;
    // A slow fight's first figure does not wait for the end of its slice.
    if (performance.now() < sliceEnd && tally.runs !== fewestRuns) continue;
    const isDue = tally.runs >= firstWord.runs || performance.now() - began >= firstWord.orAfterMs;
    if (estimate && isDue) postMessage({ id, estimate, final: false } satisfies Answer);
    await new Promise((resolve) => setTimeout(resolve));
    if (latest !== id) return;
    sliceEnd = performance.now() + sliceMs;
  }
  postMessage({ id, estimate, final: true } satisfies Answer);
}

/** Makes this worker answer questions about one rule set's fights. Each has its own, so a page fetches no other's rules. */
export function answerQuestions(rules: Ruleset, tactics: Tactics): void {
  addEventListener(
    'message',
    ({ data }: MessageEvent<Question>) => void consider(rules, tactics, data).catch(reportError),
  );
}
