import { refuse } from '../../base/refusal.ts';
import { unlessZero } from '../../encounter/rolls.ts';
import type { Ruleset } from '../../encounter/ruleset.ts';
import { dexterity } from './attack.ts';
import { beginTurn, isFree } from './budget.ts';
import { defaultDifficulty, sides } from './constants.ts';
import { inferPrompts } from './inference.ts';
import { preview } from './odds.ts';
import { fallback, options } from './options.ts';
import { continueTurn, play } from './play.ts';
import { publicQuestion, publicTurn } from './secrecy.ts';
import { describe, items } from './sheet.ts';
import { warnings } from './warnings.ts';
import { judgeTest, skillTest } from './skills.ts';
import { askForAmbushes, putSurprisedLast, surprise } from './surprise.ts';
import type { SpaceD20 } from './types.ts';

export const spaceD20: Ruleset<SpaceD20> = {
  id: 'space-d20',
  sides,
  houseRules: { fortitude: ['difficulty', 'attack'], reflex: ['free', 'action'] },
  modes: [],
  track: 'hit-points',
  budgets: ['standard', 'metres'],
  defaultDifficulty,
  testsTakeAction: true,
  text: { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') },
  examples: () => import('./examples.ts'),
  reading: () => import('./reading/index.ts'),

  capacity: ({ hp }) => hp,
  items,
  describe,
  warnings,

  initiative: (_fight, fighter) => [
    dexterity(fighter),
    ...unlessZero('initiative-bonus', fighter.sheet.initiativeBonus),
  ],
  test: (_fight, { sheet }, check) => skillTest(sheet, check),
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
  retarget: (_fight, prompt) =>
    prompt.kind === 'defence' ? { total: prompt.shot.total } : refuse('no-pending-attack'),
};
