// The computer against `suggestMove`, on the rules alone. Without a map or a blast, that is the released bot move for move.
import { freeze } from 'immer';
import { chooseMove } from '#shared/computer/choose.ts';
import { seededDraw, seededRandom } from '#shared/dice/seeded.ts';
import { botMove } from '#shared/encounter/bot.ts';
import { answer, settle } from '#shared/encounter/flow.ts';
import type { Fight } from '#shared/encounter/model.ts';
import type { Context, Ruleset } from '#shared/encounter/ruleset.ts';
import { createTable } from './table.ts';

const longestFight = 100;

/** The same fighters on both sides. Returns how many of the decided fights the computer won, and how many there were. */
export function match(rules: Ruleset, lineUp: { sheet: object }[], fights: number, seed: number, table: object = {}) {
  const fighters = ['A', 'B'].flatMap((side) =>
    lineUp.map(({ sheet }, index) => ({ name: `${side}${index}`, side, sheet })),
  );
  const { state } = createTable({ name: 'Match', ruleset: rules.id, fighters, ...table }, 0);
  const [dice, random] = [seededDraw(seed), seededRandom(seed + 1)];
  let [won, decided, number] = [0, 0, 0];
  for (let played = 0; played < fights; played += 1) {
    const fight: Fight = { ...structuredClone(state.fight), phase: 'initiative' };
    for (const each of Object.values(fight.fighters)) each.sheet = freeze(state.fight.fighters[each.id].sheet, true);
    const context: Context = { fight, rules, dice, nextNumber: () => ++number, emit() {}, defendsAlone: () => false };
    const ours = played % 2 ? 'A' : 'B';
    for (settle(context); fight.phase !== 'over' && fight.round <= longestFight; settle(context)) {
      const [prompt] = fight.prompts;
      const isOurs = fight.fighters[prompt.fighter].side === ours;
      answer(context, prompt, isOurs ? chooseMove(rules, fight, prompt) : botMove(rules, fight, prompt, random));
    }
    decided += Number(fight.winner !== null);
    won += Number(fight.winner === ours);
  }
  return { won, decided };
}

/** Each ready-made fighter alone, and with the next one and two. */
export const lineUps = <T>(fighters: T[], size: number): T[][] =>
  fighters.map((_, first) => Array.from({ length: size }, (_, place) => fighters[(first + place) % fighters.length]));
