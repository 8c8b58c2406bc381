import { fighterOf, who } from '../../encounter/fighters.ts';
import { rollTest } from '../../encounter/tests.ts';
import { useAbility } from './abilities.ts';
import { attack } from './attack.ts';
import { pay } from './budget.ts';
import { defend } from './defence.ts';
import { finishMove, move as startMove } from './movement.ts';
import type { Moves } from './moves.ts';
import { takeOpportunity } from './opportunity.ts';
import type { Context, Fighter, Move, Prompt, Turn } from './types.ts';

/** With a test, the words go with its roll, which is what the stage shows. */
function act(context: Context, fighter: Fighter, { cost, check, difficulty, narration }: Moves['act']): void {
  const text = narration || undefined;
  context.emit({ type: 'acted', deed: 'spent', who: who(fighter), text: check ? undefined : text, facts: { cost } });
  if (check) context.emit({ ...rollTest(context, fighter, { check, difficulty }), text });
}

function takeAction(context: Context, fighter: Fighter, turn: Turn, move: Move): void {
  const text = move.narration || undefined;
  switch (move.type) {
    case 'attack':
      pay(turn, 'standard');
      return attack(context, fighter, move);
    case 'skill':
      pay(turn, 'standard');
      return context.emit({ ...rollTest(context, fighter, move), text });
    case 'move':
      return startMove(context, fighter, turn, move);
    case 'use':
      return useAbility(context, fighter, turn, move);
    case 'act':
      pay(turn, move.cost);
      return act(context, fighter, move);
    case 'end':
      turn.memo.ended = true;
      return context.emit({ type: 'acted', deed: 'ended', who: who(fighter), text });
  }
}

export function play(context: Context, prompt: Prompt, move: Move): void {
  const { fight } = context;
  const fighter = fighterOf(fight, prompt.fighter);
  if (prompt.kind === 'turn' && fight.turn) takeAction(context, fighter, fight.turn, move);
  else if (move.type === 'defend' && prompt.kind === 'defence') defend(context, prompt, move);
  else if (move.type === 'attack') takeOpportunity(context, fighter, move);
  else if (move.type === 'ambush') attack(context, fighterOf(fight, move.by), { ...move, target: fighter.id }, true);
  else {
    const deed = prompt.kind === 'ambush' ? 'spared' : 'declined';
    context.emit({ type: 'acted', deed, who: who(fighter), text: move.narration || undefined });
  }
}

/** The player ends the turn: free actions are always left. */
export function continueTurn(context: Context, fighter: Fighter, turn: Turn): boolean {
  if (turn.memo.moving) finishMove(context, fighter, turn, turn.memo.moving);
  return !turn.memo.ended;
}
