// `rodada/rules`: what a bot needs to follow a table and play at it. Each export here is a promise to keep.
import { botMove } from './encounter/bot.ts';
import type { FighterId, FightView, Prompt } from './encounter/model.ts';
import { optionsFor as optionsInFight } from './encounter/options.ts';
import { mapOf, whyOutOfReach } from './encounter/places.ts';
import type { MapMove, Move, Option, Preview, Reach } from './encounter/ruleset.ts';
import { Walks } from './encounter/walks.ts';
import { hasCover } from './map/sight.ts';
import type { Square } from './map/squares.ts';
import type { Update } from './protocol/messages.ts';
import { rulesetOf } from './rulesets/registry.ts';
import { isFor } from './table/control.ts';
import { patched } from './table/patches.ts';
import type { Viewer } from './table/state.ts';
import type { TableView } from './table/views.ts';

export { metresBetween } from './map/squares.ts';
export { codecVersion, unpack as unpackUpdate } from './protocol/codec.ts';
export type { Ack, ClientEvents, ServerEvents, Snapshot } from './protocol/messages.ts';
export type { TableEvent } from './table/events.ts';
export type { Move, Option, Preview, Prompt, Reach, Square, TableView, Update, Viewer };

export interface Walk {
  move: MapMove;
  /** Where it ends. */
  at: Square;
  metres: number;
  /** The enemies who may strike the mover's back on the way. */
  threats: FighterId[];
}

/** A view from a server of protocol 1 has no `memo`. */
const fightIn = ({ fight }: TableView): FightView =>
  fight.memo ? fight : { ...fight, memo: { attackResolved: fight.attackResolved } };

/** The view after an update. The old one is left as it was. */
export const applyUpdate = (view: TableView, { patch }: Update): TableView => patched(view, patch);

/** The prompts that wait for this viewer: a player's own fighters', or a GM's NPCs' and rulings. */
export const promptsFor = (view: TableView, you: Viewer): Prompt[] =>
  view.paused ? [] : view.fight.prompts.filter((prompt) => isFor(view, you, prompt));

/** Every answer to a prompt. Those that would be refused have the refusal's code in `barred`. */
export const optionsFor = (view: TableView, prompt: Prompt): Option[] =>
  optionsInFight(rulesetOf(view.ruleset), fightIn(view), prompt);

/** The modifiers, chance and risk of an offered move, or null if it rolls nothing. */
export const previewOf = (view: TableView, prompt: Prompt, move: Move): Preview | null =>
  rulesetOf(view.ruleset).preview(fightIn(view), prompt, move);

/** A sensible answer to a prompt. `random` gives numbers in [0, 1), and picks among enemies. */
export const suggestMove = (view: TableView, prompt: Prompt, random: () => number): Move =>
  botMove(rulesetOf(view.ruleset), fightIn(view), prompt, random);

/** The shortest walk to each square where the prompt's fighter could stop, then a safe one if that is risky. */
export function walksFor(view: TableView, prompt: Prompt): Walk[] {
  const [map, fighter] = [mapOf(view.fight), view.fight.fighters[prompt.fighter]];
  const mayWalk = optionsFor(view, prompt).some(({ move, barred }) => move.type === 'walk' && !barred);
  if (!map || !fighter?.at || !mayWalk) return [];
  const walks = new Walks(rulesetOf(view.ruleset), view.fight, map.rows, { ...fighter, at: fighter.at });
  return walks.reach.flatMap((at) =>
    walks.to(at).map(({ path, facing, metres, threats }): Walk => {
      return { move: { type: 'walk', path, facing }, at, metres, threats: threats.map(({ enemy }) => enemy.id) };
    }),
  );
}

/** Whether an option's `reach` gets from one square to another. With no `reach`, whether they are in sight. */
export function reaches({ fight }: TableView, from: Square, to: Square, reach: Reach = {}): boolean {
  const map = mapOf(fight);
  return !map || !whyOutOfReach(map.rows, from, to, reach);
}

/** Whether someone at `to` has cover from an attack that comes from `from`. */
export function isCovered({ fight }: TableView, from: Square, to: Square): boolean {
  const map = mapOf(fight);
  return map !== undefined && hasCover(map.rows, from, to);
}
