import { copyJson, frozen } from '../base/json.ts';
import { chooseMove } from '../computer/choose.ts';
import type { Thought } from '../computer/strikes.ts';
import { seededDraw, seededRandom } from '../dice/seeded.ts';
import { botMove } from '../encounter/bot.ts';
import { answer, settle } from '../encounter/flow.ts';
import type { Fight } from '../encounter/model.ts';
import type { Context, Ruleset } from '../encounter/ruleset.ts';
import type { Tactics } from '../encounter/tactics.ts';

export interface Estimate {
  runs: number;
  /** The fights that each side won. The rest had no winner. */
  wins: Record<string, number>;
  /** The rounds that were still to play, over all runs. */
  rounds: number;
}

export interface Effort {
  runs: number;
  /** Moves, each weighed by the size of the fight and of its map. Counting these instead of time gives every device the same figure. */
  work: number;
}

export const usualEffort: Effort = { runs: 2_000, work: 4_000_000 };

/** Fewer runs than this say too little to show. */
export const fewestRuns = 20;

/** Fighters who cannot hurt each other would go on for ever. */
const mostRounds = 100;
/** With more fighters, the budget allows only the easy level. */
const mostThinkers = 16;
const quickThought: Thought = { breadth: 4, blasts: 1, squares: 24, strikes: 8 };
const moveOverhead = 30;
/** Looking for a path across so many squares costs about as much as one more fighter. */
const squaresPerFighter = 8;
/** Above any number that a table has given out. */
const firstNumber = 2 ** 40;

/**
 * Plays the fight to its end again and again, with the computer's play and the real rules. Yields the tally after each run.
 * The seeds are fixed, so everyone who sees the same position gets the same estimate.
 */
export function* playOuts(
  rules: Ruleset,
  tactics: Tactics,
  position: Fight,
  effort = usualEffort,
): Generator<Estimate> {
  // What is worked out from a frozen sheet is remembered.
  const saved = frozen(copyJson(position));
  const thinks = position.order.length <= mostThinkers;
  const [dice, random] = [seededDraw(1), seededRandom(2)];
  const wins = new Map<string, number>();
  const squares = position.map?.rows.join('').length ?? 0;
  let movesLeft = effort.work / (position.order.length + moveOverhead + squares / squaresPerFighter);
  let number = firstNumber;
  let rounds = 0;

  for (let runs = 1; runs <= effort.runs; runs += 1) {
    const fight: Fight = copyJson(saved, 'sheet');
    const nextNumber = (): number => (number += 1);
    const context: Context = { fight, rules, dice, nextNumber, emit: () => undefined, defendsAlone: () => !thinks };
    for (settle(context); fight.phase !== 'over' && fight.round <= position.round + mostRounds; settle(context)) {
      const [prompt] = fight.prompts;
      movesLeft -= 1;
      if (!prompt || movesLeft < 0) return;
      answer(
        context,
        prompt,
        thinks ? chooseMove(rules, tactics, fight, prompt, quickThought) : botMove(rules, fight, prompt, random),
      );
    }
    if (fight.winner !== null) wins.set(fight.winner, (wins.get(fight.winner) ?? 0) + 1);
    rounds += fight.round - position.round;
    yield { runs, wins: Object.fromEntries(wins), rounds };
  }
}
