// `rodada/rules`: what a bot needs to follow a table and play at it. Each export here is a promise to keep.
import { botMove } from './encounter/bot.ts';
import type { FightView, Prompt } from './encounter/model.ts';
import { optionsFor as optionsInFight } from './encounter/options.ts';
import type { Move, Option, Preview } from './encounter/ruleset.ts';
import type { Update } from './protocol/messages.ts';
import { rulesetOf } from './rulesets/registry.ts';
import { isFor } from './table/control.ts';
import { patched } from './table/patches.ts';
import type { Viewer } from './table/state.ts';
import type { TableView } from './table/views.ts';

export { codecVersion, unpack as unpackUpdate } from './protocol/codec.ts';
export type { Ack, ClientEvents, ServerEvents, Snapshot } from './protocol/messages.ts';
export type { TableEvent } from './table/events.ts';
export type { Move, Option, Preview, Prompt, TableView, Update, Viewer };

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
