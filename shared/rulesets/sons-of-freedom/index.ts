import { fighterOf } from '../../encounter/fighters.ts';
import { refuse } from '../../encounter/refusal.ts';
import type { Ruleset } from '../../encounter/ruleset.ts';
import { selfRepair } from './aftermath.ts';
import { publicBlow, retarget } from './attack.ts';
import { attacksThisTurn } from './criticals.ts';
import { inferPrompts } from './inference.ts';
import { attribute, implantBonuses } from './modifiers.ts';
import { criticalMargin, incapacitatingDamage, sides } from './numbers.ts';
import { preview } from './odds.ts';
import { fallback, options } from './options.ts';
import { continueTurn, play } from './play.ts';
import { describe, items, warnings } from './sheet.ts';
import type { SonsOfFreedom } from './types.ts';

export const sonsOfFreedom: Ruleset<SonsOfFreedom> = {
  id: 'sons-of-freedom',
  sides,
  houseRules: { pace: ['live', 'forum'], wounds: ['persist', 'stack', 'once'] },
  modes: ['mundus'],
  hasSurprise: false,
  track: 'damage',
  testsTakeAction: false,
  text: { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') },
  examples: () => import('./examples.ts'),
  reading: () => import('./reading/index.ts'),
  stored: () => import('./stored.ts'),

  capacity: () => incapacitatingDamage,
  items,
  describe,
  warnings,

  initiative: (fight, fighter) => [
    ...attribute(fight, fighter, 'AGI'),
    ...implantBonuses(fight, fighter, ['initiative']),
  ],
  test: (fight, fighter, { attribute: tested }) => ({
    labels: [{ kind: tested }],
    modifiers: [
      ...attribute(fight, fighter, tested),
      ...implantBonuses(fight, fighter, [tested === 'INT' && 'intTests']),
    ],
  }),
  judgeTest: (total, difficulty) => ({
    outcome: total >= difficulty ? 'success' : 'failure',
    ...(Math.abs(total - difficulty) >= criticalMargin && { critical: true }),
  }),

  beginTurn: (fighter) => ({ left: { attacks: attacksThisTurn(fighter) }, memo: {} }),
  continueTurn,
  ticks: selfRepair,

  options,
  preview,
  fallback,
  play,
  publicQuestion(fight, prompt) {
    if (prompt.kind === 'defence')
      return { kind: prompt.kind, blow: publicBlow(prompt.blow, fighterOf(fight, prompt.other)) };
    if (prompt.kind === 'chase') return { kind: prompt.kind, against: prompt.against };
    return prompt.kind === 'narrate' ? { kind: prompt.kind, part: prompt.part } : { kind: prompt.kind };
  },
  inferPrompts,
  retarget: (fight, prompt, target) =>
    prompt.kind === 'defence'
      ? retarget(fight, prompt.blow, fighterOf(fight, prompt.fighter), target)
      : refuse('no-pending-attack'),
};
