// What the computer does next at a table, if anything. The server only decides when.
import type { TextKey } from '../base/keys.ts';
import { seededRandom } from '../dice/seeded.ts';
import { botMove } from '../encounter/bot.ts';
import { inOrder, isKnown, standing, standingSides } from '../encounter/fighters.ts';
import type { Fight, Fighter, FightView, Health, Prompt } from '../encounter/model.ts';
import { optionsFor } from '../encounter/options.ts';
import { openPrompts } from '../encounter/prompts.ts';
import type { Move, Option, Ruleset } from '../encounter/ruleset.ts';
import { rulesetOf } from '../rulesets/registry.ts';
import { tacticsOf } from '../rulesets/tactics.ts';
import type { Command } from '../table/commands/schemas.ts';
import { computerView } from '../table/computer-view.ts';
import { isComputers } from '../table/control.ts';
import type { TableState } from '../table/state.ts';
import type { Translator } from '../text/translator.ts';
import { chooseMove } from './choose.ts';

const damageByWord: Record<Health, number> = { unhurt: 0, hurt: 0.25, 'badly-hurt': 0.65, failing: 0.9 };

/** A veiled fighter is taken to be like oneself, and as hurt as they look. */
function withGuesses(rules: Ruleset, view: FightView, { sheet }: Fighter): Fight {
  const capacity = rules.capacity(sheet);
  const guessed = inOrder(view).map((each): Fighter => {
    if (isKnown(each)) return each;
    const damage = Math.floor(capacity * (each.out === 'down' ? 1 : damageByWord[each.health ?? 'unhurt']));
    return { ...each, sheet, damage, used: {}, turnsTaken: 0 };
  });
  return { ...view, fighters: Object.fromEntries(guessed.map((each) => [each.id, each])), resumed: false };
}

/** The prompt that is the computer's to answer now. */
export const computersPrompt = (state: TableState): Prompt | undefined =>
  state.computers && !state.paused ? openPrompts(state.fight).find((prompt) => isComputers(state, prompt)) : undefined;

export const awaitsStart = ({ settings, fight, paused }: TableState): boolean =>
  settings.practice && !paused && fight.phase === 'setup' && standingSides(fight).length > 1;

/** Someone who is away may be waiting for the computer's move: a fighter is theirs, or is played by hand. */
export const hasStake = ({ fight, owners, computers }: TableState): boolean =>
  fight.phase !== 'setup' && standing(fight).some(({ id }) => owners[id] || !computers?.[id]);

/** What a fighter may do, without the cost of finding who is in sight of each weapon. */
const optionsOffMap = (rules: Ruleset, fight: FightView, prompt: Prompt): Option[] =>
  optionsFor(rules, { ...fight, map: undefined }, prompt);

/** The easy level cannot aim a blast at a square, nor walk to where it could. */
const hasOnlyBlasts = (rules: Ruleset, fight: FightView, prompt: Prompt): boolean =>
  prompt.kind === 'turn' &&
  optionsOffMap(rules, fight, prompt).every(({ move, reach }) => move.type !== 'attack' || reach?.blast);

function withWords(t: Translator, rules: Ruleset, fight: FightView, prompt: Prompt, move: Move): Move {
  const required = optionsOffMap(rules, fight, prompt).flatMap(
    (option) => (option.move.type === move.type && option.requires) || [],
  );
  if (required.length === 0) return move;
  const [who, target] = [prompt.fighter, move.target ?? prompt.other].map((id) => fight.fighters[id ?? '']?.name);
  const keys = [`computer.says.${move.type}.${'with' in move && move.with}`, `computer.says.${move.type}`];
  const key = keys.find((each) => t.has(each)) ?? ('computer.says.other' satisfies TextKey);
  const narration = t.lookUp(key, { who, target, targeted: target !== undefined });
  return { ...move, narration, ...(move.target && required.includes('aim') && { aim: t('computer.aim') }) };
}

/** `plainly` is for when the move that it would choose has been refused. */
export function computerCommand(state: TableState, prompt: Prompt, t: Translator, plainly = false): Command {
  const rules = rulesetOf(state.ruleset);
  const view = computerView(state, prompt.fighter);
  const [self, seen] = [view.fighters[prompt.fighter], view.prompts.find(({ number }) => number === prompt.number)];
  const choose = (): Move => {
    if (prompt.kind === 'initiative') return { type: 'rollInitiative' };
    if (plainly || !seen || !isKnown(self)) return rules.fallback(view, prompt);
    const best = chooseMove(rules, tacticsOf(rules), withGuesses(rules, view, self), seen);
    // Even on easy, it does not go on with attacks that can do nothing.
    const isPointless = prompt.kind === 'turn' && best.type === rules.fallback(view, seen).type;
    if (state.computers?.[self.id] === 'hard' || isPointless || hasOnlyBlasts(rules, view, seen)) return best;
    // Seeded by what everyone can see, so that no secret sways it.
    return botMove(
      rules,
      view,
      seen,
      seededRandom(view.round * 7919 + self.turnsTaken * 31 + view.order.indexOf(self.id)),
    );
  };
  return { type: 'computerMove', prompt: prompt.number, move: withWords(t, rules, view, seen ?? prompt, choose()) };
}
