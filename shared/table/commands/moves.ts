import { sameJson } from '../../base/json.ts';
import { orRefusal, type Refusal, refuse } from '../../base/refusal.ts';
import { checkMove, optionOf } from '../../encounter/check-move.ts';
import { answer, answerByDefault } from '../../encounter/flow.ts';
import type { FightView } from '../../encounter/model.ts';
import type { TableContext } from '../context.ts';
import { mayAnswer } from '../control.ts';
import { viewKindOf, viewOf } from '../views.ts';
import { findPrompt } from './lookup.ts';
import type { Answer } from './schemas.ts';

/** The move is checked against the sender's own view, so a refusal can tell them nothing that they cannot see. */
export function playMove(table: TableContext, { prompt: number, move, mapBlind }: Answer): void {
  const audience = viewKindOf(table.viewer);
  const view = table.views?.[audience].of(table.before) ?? viewOf(table.before, audience);
  const prompt = findPrompt(view.fight.prompts, number, table);
  if (!mayAnswer(view, table.viewer, prompt)) refuse(prompt.gm ? 'gm-only' : 'not-your-turn');
  if (view.paused && table.viewer.role !== 'gm') refuse('paused');
  if (table.rules.judgedMoves?.includes(move.type) && view.settings.practice && table.viewer.role !== 'gm')
    refuse('needs-gm');
  const refusalOn = (fight: FightView): Refusal | undefined =>
    orRefusal(() => void checkMove(table.rules, fight, prompt, move));
  const refused = refusalOn(view.fight);
  // A bot from before the maps and the blasts never tries again, and would hold the table up for good.
  const isNewRule = (): boolean => {
    const mapless = { ...view.fight, map: undefined };
    return (
      !refusalOn(mapless) ||
      (refused?.code === 'bad-target' && Boolean(optionOf(table.rules, mapless, prompt, move)?.reach))
    );
  };
  if (refused && !(mapBlind && isNewRule())) refuse(refused.code, refused.facts);

  table.step = prompt.kind === 'turn' ? 'opens' : 'continues';
  const stored = findPrompt(table.before.fight.prompts, number, table);
  if (refused) answerByDefault(table, stored);
  else answer(table, stored, move);
  const isFree = sameJson(table.before.fight.turn?.left, table.fight.turn?.left);
  table.keepsDeadline = prompt.kind === 'turn' && (isFree || move.type === 'walk');
}
