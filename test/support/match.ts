// The computer against `suggestMove`, on the rules alone. Without a map or a blast, that is the released bot move for move.
import { freeze } from 'immer';
import { chooseMove } from '#shared/computer/choose.ts';
import { seededDraw, seededRandom } from '#shared/dice/seeded.ts';
import { botMove } from '#shared/encounter/bot.ts';
import { answer, settle } from '#shared/encounter/flow.ts';
import type { Fight, Prompt } from '#shared/encounter/model.ts';
import type { Context, Move, Ruleset } from '#shared/encounter/ruleset.ts';
import { tacticsOf } from '#shared/rulesets/tactics.ts';
import { createTable } from './table.ts';

const longestFight = 100;

/** Plays a table's fight to its end from the initiative, again and again, and returns each winner. */
function winnersAt(rules: Ruleset, request: object, fights: number, seed: number, choose: Chooser) {
  const { state } = createTable({ name: 'Match', ruleset: rules.id, ...request }, 0);
  const dice = seededDraw(seed);
  let number = 0;
  return Array.from({ length: fights }, (_, played) => {
    const fight: Fight = { ...structuredClone(state.fight), phase: 'initiative' };
    for (const each of Object.values(fight.fighters)) each.sheet = freeze(state.fight.fighters[each.id].sheet, true);
    const context: Context = { fight, rules, dice, nextNumber: () => ++number, emit() {}, defendsAlone: () => false };
    for (settle(context); fight.phase !== 'over' && fight.round <= longestFight; settle(context))
      answer(context, fight.prompts[0], choose(fight, fight.prompts[0], played));
    return fight.winner;
  });
}
type Chooser = (fight: Fight, prompt: Prompt, played: number) => Move;

/** The share of duels that the first wins, with the computer playing both. */
export function duelShare(rules: Ruleset, pair: { sheet: object }[], fights: number) {
  const fighters = pair.map(({ sheet }, index) => ({ name: `F${index}`, side: 'AB'[index], sheet }));
  const winners = winnersAt(rules, { fighters }, fights, 1, (fight, prompt) =>
    chooseMove(rules, tacticsOf(rules), fight, prompt),
  );
  return winners.filter((side) => side === 'A').length / fights;
}

/** The same fighters on both sides. Returns how many of the decided fights the computer won, and how many there were. */
export function match(rules: Ruleset, lineUp: { sheet: object }[], fights: number, seed: number, table: object = {}) {
  const fighters = ['A', 'B'].flatMap((side) =>
    lineUp.map(({ sheet }, index) => ({ name: `${side}${index}`, side, sheet })),
  );
  const random = seededRandom(seed + 1);
  const ours = (played: number) => (played % 2 ? 'A' : 'B');
  const winners = winnersAt(rules, { fighters, ...table }, fights, seed, (fight, prompt, played) =>
    fight.fighters[prompt.fighter].side === ours(played)
      ? chooseMove(rules, tacticsOf(rules), fight, prompt)
      : botMove(rules, fight, prompt, random),
  );
  const won = winners.filter((side, played) => side === ours(played)).length;
  const decided = winners.filter((side) => side !== null).length;
  return { won, decided };
}

/** Each ready-made fighter alone, and with the next one and two. */
export const lineUps = <T>(fighters: T[], size: number): T[][] =>
  fighters.map((_, first) => Array.from({ length: size }, (_, place) => fighters[(first + place) % fighters.length]));
