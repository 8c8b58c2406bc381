import { fighterOf, who } from '../../encounter/fighters.ts';
import type { Turn } from '../../encounter/model.ts';
import { attack } from './attack.ts';
import { defend, judge, narrate, sendBack } from './exchange.ts';
import { chase, finishFlight, flee, noteDecision } from './flee.ts';
import { improvise, isAboutDeed, ruleOnDeed } from './improvise.ts';
import type { Context, Fighter, Move, Prompt, SonsOfFreedom } from './types.ts';

function takeTurn(context: Context, fighter: Fighter, turn: Turn<SonsOfFreedom>, move: Move): void {
  const text = move.narration || undefined;
  turn.left.attacks = move.type === 'attack' ? (turn.left.attacks ?? 0) - 1 : 0;
  if (move.type === 'attack') return attack(context, fighter, move, true);
  if (move.type === 'flee') return flee(context, fighter, turn, text);
  if (move.type === 'improvise') return improvise(context, fighter, text);
  if (move.type === 'surrender') fighter.out = 'surrendered';
  context.emit({ type: 'acted', deed: move.type === 'pass' ? 'passed' : 'surrendered', who: who(fighter), text });
}

export function play(context: Context, prompt: Prompt, move: Move): void {
  const { fight } = context;
  const fighter = fighterOf(fight, prompt.fighter);
  const text = move.narration || undefined;
  if (prompt.kind === 'chase') noteDecision(fight, fighter);
  if (prompt.kind === 'turn' && fight.turn) takeTurn(context, fighter, fight.turn, move);
  else if (isAboutDeed(prompt)) ruleOnDeed(context, fighter, move);
  else if (move.type === 'attack') attack(context, fighter, move, false);
  else if (move.type === 'defend' && prompt.kind === 'defence') defend(context, prompt, move);
  else if (move.type === 'chase' && prompt.kind === 'chase') chase(context, prompt, text);
  else if (move.type === 'verdict' && prompt.kind === 'verdict') judge(context, prompt, move);
  else if (move.type === 'sendBack' && prompt.kind === 'verdict') sendBack(context, prompt, move);
  else if (prompt.kind === 'narrate') narrate(context, prompt, text);
  else
    context.emit({
      type: 'acted',
      deed: 'letGo',
      who: who(fighter),
      target: who(fighterOf(fight, prompt.other)),
      text,
    });
}

/** A turn ends by itself once its attacks, or whatever took their place, are resolved. */
export function continueTurn(context: Context, fighter: Fighter, { left, memo }: Turn<SonsOfFreedom>): boolean {
  if (!memo.flight) return (left.attacks ?? 0) > 0;
  finishFlight(context, fighter, memo.flight);
  return false;
}
