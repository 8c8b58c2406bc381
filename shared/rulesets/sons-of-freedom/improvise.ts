// A turn spent on something that the book has no rule for. Its prompt is a verdict, so that a GM's program which
// knows nothing of deeds still answers it.
import { who } from '../../encounter/fighters.ts';
import { ask } from '../../encounter/prompts.ts';
import type { Option } from '../../encounter/ruleset.ts';
import { rollTest } from '../../encounter/tests.ts';
import { deedDifficulty } from './constants.ts';
import type { Context, Fighter, Move, Prompt } from './types.ts';

export const isAboutDeed = (prompt: Prompt): boolean => prompt.kind === 'verdict' && prompt.part === 'deed';

export const deedRulings = (): Option<Move>[] => [
  { move: { type: 'verdict', ruling: 'confirm' } },
  { move: { type: 'verdict', ruling: 'void' } },
  {
    move: { type: 'testDeed', check: { attribute: 'AGI' }, difficulty: deedDifficulty },
    open: ['check', 'difficulty'],
  },
];

export function improvise(context: Context, fighter: Fighter, text?: string): void {
  context.emit({ type: 'acted', deed: 'improvised', who: who(fighter), text });
  ask(context, { kind: 'verdict', part: 'deed', gm: true, fighter: fighter.id, text });
}

/** The ruling changes no numbers. Whatever follows from the deed, the GM applies with the usual tools. */
export function ruleOnDeed(context: Context, fighter: Fighter, move: Move): void {
  const works = move.type === 'verdict' && move.ruling === 'confirm';
  const deed = move.type === 'testDeed' ? 'putToTest' : works ? 'pulledOff' : 'fellShort';
  context.emit({ type: 'acted', deed, who: who(fighter), text: move.narration || undefined });
  if (move.type === 'testDeed') context.emit(rollTest(context, fighter, move));
}
