import { refuse } from '../../base/refusal.ts';
import { reveal, who } from '../../encounter/fighters.ts';
import { mapOf } from '../../encounter/places.ts';
import { ask } from '../../encounter/prompts.ts';
import type { Moves } from './moves.ts';
import { threatsTo } from './opportunity.ts';
import type { Context, Fighter, Turn } from './types.ts';

export function finishMove(context: Context, mover: Fighter, turn: Turn, metres: number, text?: string): void {
  const left = Math.max(0, (turn.left.metres ?? 0) - metres);
  turn.left.metres = left;
  delete turn.memo.moving;
  const facts = { metres, left: mover.veiled ? '?' : left };
  context.emit({ type: 'acted', deed: 'moved', who: who(mover), text, facts, numbers: mover.veiled && { left } });
}

/** Opportunity attacks come first, in turn order; the move is made only if the mover is still standing. */
export function move(context: Context, mover: Fighter, turn: Turn, { metres, backTo, narration }: Moves['move']): void {
  const text = narration || undefined;
  const left = turn.left.metres ?? 0;
  if (metres > left) refuse('too-far', { left });
  // On a map it is a walk that goes somewhere, and that turns a back.
  if (backTo.length === 0 || mapOf(context.fight)) return finishMove(context, mover, turn, metres, text);

  const threats = threatsTo(context.fight, mover).filter(({ enemy }) => backTo.includes(enemy.id));
  if (threats.length !== new Set(backTo).size) refuse('bad-target');
  for (const { barred } of threats) if (barred) refuse(barred);
  reveal(context, mover);
  turn.memo.moving = metres;
  for (const [index, { enemy }] of threats.entries()) {
    context.emit({
      type: 'acted',
      deed: 'turnedBack',
      who: who(mover),
      target: who(enemy),
      text: index ? undefined : text,
    });
  }
  ask(context, ...threats.map(({ enemy }) => ({ kind: 'opportunity', fighter: enemy.id, other: mover.id }) as const));
}
