import { refuse } from '../../base/refusal.ts';
import { answer } from '../../encounter/flow.ts';
import { checkMove, optionsFor } from '../../encounter/options.ts';
import type { Move } from '../../encounter/ruleset.ts';
import type { TableContext } from '../context.ts';
import { mayAnswer } from '../control.ts';
import { audienceOf, viewOf } from '../views.ts';
import { findPrompt } from './lookup.ts';

/** The move is checked against the sender's own view, so a refusal can tell them nothing that they cannot see. */
export function playMove(table: TableContext, number: number, move: Move): void {
  const audience = audienceOf(table.viewer);
  const view = table.views?.[audience].of(table.before) ?? viewOf(table.before, audience);
  const prompt = findPrompt(view.fight.prompts, number, table);
  if (!mayAnswer(view, table.viewer, prompt)) refuse(prompt.gm ? 'gm-only' : 'not-your-turn');
  if (view.paused && table.viewer.role !== 'gm') refuse('paused');
  checkMove(optionsFor(table.rules, view.fight, prompt), move);

  table.step = prompt.kind === 'turn' ? 'opens' : 'continues';
  answer(table, findPrompt(table.before.fight.prompts, number, table), move);
}
