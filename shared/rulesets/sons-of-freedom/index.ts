import { refuse } from '../../base/refusal.ts';
import type { Ruleset } from '../../encounter/ruleset.ts';
import { selfRepair } from './aftermath.ts';
import { retarget } from './attack.ts';
import { coverBonus, criticalMargin, incapacitatingDamage, metresPerTurn, sides } from './constants.ts';
import { attacksThisTurn } from './criticals.ts';
import { inferPrompts } from './inference.ts';
import { attribute, implantBonuses, testModifiers } from './modifiers.ts';
import { preview } from './odds.ts';
import { fallback, options } from './options.ts';
import { continueTurn, play } from './play.ts';
import { publicMemo, publicQuestion, publicTurn } from './secrecy.ts';
import { describe, items } from './sheet.ts';
import type { SonsOfFreedom } from './types.ts';

export const sonsOfFreedom: Ruleset<SonsOfFreedom> = {
  id: 'sons-of-freedom',
  sides,
  houseRules: { pace: ['live', 'forum'], wounds: ['persist', 'stack', 'once'], blasts: ['single', 'area'] },
  modes: ['mundus'],
  track: 'damage',
  budgets: ['attacks', 'metres'],
  metresOnMap: metresPerTurn,
  cover: coverBonus,
  testsTakeAction: false,
  judgedMoves: ['improvise'],
  stagedDeeds: ['improvised', 'pulledOff', 'fellShort'],
  text: { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') },
  examples: () => import('./examples.ts'),
  reading: () => import('./reading/index.ts'),

  capacity: () => incapacitatingDamage,
  items,
  describe,

  initiative: (fight, fighter) => [
    ...attribute(fight, fighter, 'AGI'),
    ...implantBonuses(fight, fighter, ['initiative']),
  ],
  test: (fight, fighter, { attribute: tested }) => ({
    labels: [{ kind: tested }],
    modifiers: testModifiers(fight, fighter, tested),
  }),
  judgeTest: (total, difficulty) => ({
    outcome: total >= difficulty ? 'success' : 'failure',
    ...(Math.abs(total - difficulty) >= criticalMargin && { critical: true }),
  }),

  blankMemo: () => ({ attackResolved: false }),
  beginTurn: (fighter) => ({ left: { attacks: attacksThisTurn(fighter) }, memo: {} }),
  continueTurn,
  ticks: selfRepair,

  options,
  preview,
  fallback,
  play,
  publicQuestion,
  publicTurn,
  publicMemo,
  inferPrompts,
  retarget: (fight, prompt, target) =>
    prompt.kind === 'defence' ? retarget(fight, prompt, target) : refuse('no-pending-attack'),
};
