import { approach } from '../encounter/approach.ts';
import { fighterOf } from '../encounter/fighters.ts';
import type { Fight, Prompt } from '../encounter/model.ts';
import { optionsFor } from '../encounter/options.ts';
import { mapOf } from '../encounter/places.ts';
import type { Move, Option, Ruleset } from '../encounter/ruleset.ts';
import type { Tactics } from '../encounter/tactics.ts';
import { bestFooting } from './footwork.ts';
import { scalesFor } from './scales.ts';
import { type Mind, type Strike, strikesAmong, type Thought } from './strikes.ts';

export const fullThought: Thought = { breadth: 6, blasts: 3, squares: 400, strikes: 40 };

/** Less than this is not worth a move. */
const least = 1e-6;

/** Whatever takes no action comes first, and then the most for each action. */
function bestOf(strikes: Strike[], { self }: Mind): Move | undefined {
  let [best, most]: [Move | undefined, number] = [undefined, 0];
  for (const { move, actions, worthFrom } of strikes) {
    const worth = worthFrom(self.at);
    const merit = actions === 0 ? 1_000 + worth : worth / actions;
    if (worth > least && merit > most) [best, most] = [move, merit];
  }
  return best;
}

/** The best strike of every option, then the second best, and so on, so that no one weapon takes all the thought. */
const shortlist = (lists: Strike[][], most: number): Strike[] =>
  lists
    .flatMap((list) => list.filter(({ promise }) => promise > least).map((strike, rank) => ({ strike, rank })))
    .sort((a, b) => a.rank - b.rank || b.strike.promise - a.strike.promise)
    .slice(0, most)
    .map(({ strike }) => strike);

function takeTurn(rules: Ruleset, mind: Mind, options: Option[]): Move | undefined {
  const { fight, self, thought } = mind;
  const lists = strikesAmong(mind, options);
  const [map, strikes] = [mapOf(fight), lists.flat()];
  if (!map || !self.at) return bestOf(strikes, mind);
  const canWalk = options.some(({ move, barred }) => move.type === 'walk' && !barred);
  const hopes = shortlist(lists, thought.strikes);
  const footing = canWalk ? bestFooting(rules, mind, map.rows, self.at, hopes) : undefined;
  if (footing?.strikes) return footing.walk ?? bestOf(strikes, mind);
  // With a strike to make and nobody in reach, it closes in. With none, it takes cover.
  const hunts = hopes.flatMap(({ actions, hunts }) => (actions > 0 && hunts) || []);
  const reaches = [...new Map(hunts.map((reach) => [reach.range, reach])).values()];
  return bestOf(strikes, mind) ?? (reaches.length > 0 ? approach(rules, fight, self, options, reaches) : footing?.walk);
}

/**
 * The computer's answer to a prompt, without any words that the table may require. Every fighter in `fight` has a sheet,
 * if only a guessed one. It draws no dice and keeps no memory, so the same position always gets the same move.
 */
export function chooseMove(
  rules: Ruleset,
  tactics: Tactics,
  fight: Fight,
  prompt: Prompt,
  thought = fullThought,
): Move {
  if (prompt.kind === 'initiative') return { type: 'rollInitiative' };
  if (prompt.kind !== 'turn' && prompt.kind !== 'defence' && prompt.kind !== 'opportunity')
    return rules.fallback(fight, prompt);
  const self = fighterOf(fight, prompt.fighter);
  const scales = scalesFor(rules, tactics, fight, self.side);
  if (prompt.kind === 'defence') return tactics.defence(fight, prompt, scales);
  const mind = { tactics, fight, self, scales, thought };
  const options = optionsFor(rules, fight, prompt);
  const move =
    prompt.kind === 'turn'
      ? takeTurn(rules, mind, options)
      : bestOf(strikesAmong(mind, options, fighterOf(fight, prompt.other)).flat(), mind);
  return move ?? rules.fallback(fight, prompt);
}
