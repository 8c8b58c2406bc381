import { refuse } from '../../base/refusal.ts';
import { isCovered } from '../../encounter/places.ts';
import { unlessZero } from '../../encounter/rolls.ts';
import type { Ruleset } from '../../encounter/ruleset.ts';
import { dexterity } from './attack.ts';
import { beginTurn, isFree } from './budget.ts';
import { coverBonus, defaultDifficulty, sides } from './constants.ts';
import { inferPrompts } from './inference.ts';
import { preview } from './odds.ts';
import { provoke, whyNoOpportunity } from './opportunity.ts';
import { fallback, options } from './options.ts';
import { continueTurn, play } from './play.ts';
import { publicQuestion, publicTurn } from './secrecy.ts';
import { describe, items } from './sheet.ts';
import { judgeTest, testTerms } from './skills.ts';
import { askForAmbushes, putSurprisedLast, surprise } from './surprise.ts';
import type { SpaceD20 } from './types.ts';

export const spaceD20: Ruleset<SpaceD20> = {
  id: 'space-d20',
  sides,
  houseRules: { fortitude: ['difficulty', 'attack'], reflex: ['free', 'action'] },
  modes: [],
  track: 'hit-points',
  budgets: ['standard', 'metres'],
  cover: coverBonus,
  backs: { mayStrike: (enemy) => !whyNoOpportunity(enemy), provoke },
  defaultDifficulty,
  testsTakeAction: true,
  text: { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') },
  examples: () => import('./examples.ts'),
  reading: () => import('./reading/index.ts'),

  capacity: ({ hp }) => hp,
  items,
  describe,

  initiative: (_fight, fighter) => [
    dexterity(fighter),
    ...unlessZero('initiative-bonus', fighter.sheet.initiativeBonus),
  ],
  test: (_fight, fighter, check) => testTerms(fighter, check),
  judgeTest,

  blankMemo: () => ({}),
  surprise,
  arrangeOrder: putSurprisedLast,
  openFight: askForAmbushes,
  beginTurn,
  isFree,
  continueTurn,

  options,
  preview,
  fallback,
  play,
  publicQuestion,
  publicTurn,
  publicMemo: () => ({}),
  inferPrompts,
  retarget(fight, prompt, target) {
    if (prompt.kind !== 'defence') return refuse('no-pending-attack');
    prompt.shot.cover = isCovered(fight, fight.fighters[prompt.other ?? '']?.at, target) || undefined;
    return { total: prompt.shot.total };
  },
};
