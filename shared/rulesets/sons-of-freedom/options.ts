import { isKnown, targetsOf } from '../../encounter/fighters.ts';
import { offer } from '../../encounter/options.ts';
import type { Option } from '../../encounter/ruleset.ts';
import { attackOptions } from './attack.ts';
import { defences } from './constants.ts';
import { isBarred } from './criticals.ts';
import { deedRulings, isAboutDeed } from './improvise.ts';
import { betterDefence } from './odds.ts';
import type { Fight, Fighter, Move, Prompt } from './types.ts';

function optionsByKind(fight: Fight, prompt: Prompt, fighter: Fighter): Option<Move>[] {
  switch (prompt.kind) {
    case 'turn':
      return [
        ...attackOptions(fight, fighter, targetsOf(fight, fighter), { barred: isBarred(fighter) && 'barred' }),
        offer<Move>({ type: 'flee' }, fight.turn?.started && 'already-attacked'),
        { move: { type: 'pass' } },
        { move: { type: 'surrender' } },
        { move: { type: 'improvise' }, requires: ['narration'] },
      ];
    case 'opportunity':
      return [...attackOptions(fight, fighter, [prompt.other ?? ''], { granted: true }), { move: { type: 'decline' } }];
    case 'defence':
      return defences.map((kind) => ({ move: { type: 'defend', with: kind } }));
    case 'chase':
      return [{ move: { type: 'chase' } }, { move: { type: 'decline' } }];
    case 'verdict':
      if (isAboutDeed(prompt)) return deedRulings();
      return [
        { move: { type: 'verdict', ruling: 'confirm' } },
        {
          move: { type: 'verdict', ruling: 'adjust', outcome: { hit: true, damage: 1, effects: [] } },
          open: ['outcome'],
        },
        { move: { type: 'verdict', ruling: 'void' } },
        { move: { type: 'sendBack', part: 'attack' } },
        { move: { type: 'sendBack', part: 'defence' } },
      ];
    case 'narrate':
      return [{ move: { type: 'narrate' }, requires: ['narration'] }];
    case 'initiative':
      return [];
  }
}

/** What the book asks to see written out. */
const requiredAtForumPace: Partial<Record<Move['type'], Option['requires']>> = {
  attack: ['narration', 'aim'],
  defend: ['narration'],
  flee: ['narration'],
};

export function options(fight: Fight, prompt: Prompt, fighter: Fighter): Option<Move>[] {
  const all = optionsByKind(fight, prompt, fighter);
  if (fight.houseRules.pace === 'live') return all;
  // A blast is aimed at no part of the body.
  return all.map((option) => ({
    requires: option.reach?.blast ? ['narration'] : requiredAtForumPace[option.move.type],
    ...option,
  }));
}

export function fallback(fight: Fight, prompt: Prompt): Move {
  const fighter = fight.fighters[prompt.fighter];
  switch (prompt.kind) {
    case 'defence':
      return { type: 'defend', with: isKnown(fighter) ? betterDefence(fight, fighter, prompt.blow) : 'dodge' };
    case 'verdict':
      return { type: 'verdict', ruling: 'confirm' };
    case 'narrate':
      return { type: 'narrate' };
    case 'chase':
      return { type: 'chase' };
    case 'opportunity':
      return { type: 'decline' };
    default:
      return { type: 'pass' };
  }
}
