import { approach } from './approach.ts';
import { enemiesOf, fighterOf } from './fighters.ts';
import type { FighterId, FightView, Prompt } from './model.ts';
import { optionsFor } from './options.ts';
import { sum } from './rolls.ts';
import type { Move, Option, Preview, Ruleset } from './ruleset.ts';

/** Stands in for any text that the table requires. */
const filler = '…';

function pickEnemy(fight: FightView, prompt: Prompt, options: Option[], random: () => number): FighterId | undefined {
  const inReach = enemiesOf(fight, fighterOf(fight, prompt.fighter)).filter(({ id }) =>
    options.some(({ targets }) => targets?.includes(id)),
  );
  const visible = inReach.filter(({ hidden }) => !hidden);
  const choices = visible.length > 0 ? visible : inReach;
  return choices[Math.floor(random() * choices.length)]?.id;
}

/** The chance that a roll lands, times its usual size. */
const worthOf = ({ chance = 0.5, sides, modifiers }: Preview): number =>
  chance * Math.max(1, sum(modifiers) + sides / 2);

/** The best roll against an enemy. A roll with neither a target nor odds, such as fleeing, is not one. */
function bestStrike(
  rules: Ruleset,
  fight: FightView,
  prompt: Prompt,
  options: Option[],
  enemy?: FighterId,
): Move | null {
  const { side } = fighterOf(fight, prompt.fighter);
  let best: { move: Move; worth: number } | undefined;
  for (const { move: offered, targets } of options) {
    if (targets && !(enemy && targets.includes(enemy))) continue;
    const move = targets ? { ...offered, target: enemy } : offered;
    const preview = rules.preview(fight, prompt, move);
    if (!preview || (!targets && preview.chance === undefined)) continue;
    if (preview.caught?.some(({ fighter }) => fight.fighters[fighter]?.side === side)) continue;
    const worth = worthOf(preview);
    if (!best || worth > best.worth) best = { move, worth };
  }
  return best?.move ?? null;
}

/**
 * A plain player for any rule set: strikes an enemy while it can, walks until one is in reach, and takes the better defence.
 * `random` gives numbers in [0, 1). Two bots who cannot hurt each other never finish, so callers cap the rounds.
 */
export function botMove(rules: Ruleset, fight: FightView, prompt: Prompt, random: () => number): Move {
  if (prompt.kind === 'initiative') return { type: 'rollInitiative' };
  const all = optionsFor(rules, fight, prompt);
  const options = all.filter(({ barred }) => !barred);
  const strike =
    prompt.kind === 'defence' || prompt.kind === 'verdict'
      ? null
      : bestStrike(rules, fight, prompt, options, pickEnemy(fight, prompt, options, random));
  const closer =
    strike || prompt.kind !== 'turn' ? undefined : approach(rules, fight, fighterOf(fight, prompt.fighter), all);
  const move = strike ?? closer ?? rules.fallback(fight, prompt);
  const required = options.flatMap((option) => (option.move.type === move.type && option.requires) || []);
  return { ...move, ...Object.fromEntries(required.map((field) => [field, filler])) };
}
