import { refuse } from '../../encounter/refusal.ts';
import type { Ruleset } from '../../encounter/ruleset.ts';
import { dexterity } from './attack.ts';
import { beginTurn, veiledTurn } from './budget.ts';
import { inferPrompts } from './inference.ts';
import { defaultDifficulty, sides } from './numbers.ts';
import { preview } from './odds.ts';
import { askForAmbushes } from './opportunity.ts';
import { fallback, options } from './options.ts';
import { continueTurn, play } from './play.ts';
import { describe, items, warnings } from './sheet.ts';
import { judgeTest, skillTest } from './skills.ts';
import type { SpaceD20 } from './types.ts';

export const spaceD20: Ruleset<SpaceD20> = {
  id: 'space-d20',
  sides,
  houseRules: { fortitude: ['difficulty', 'attack'], reflex: ['free', 'action'] },
  modes: [],
  hasSurprise: true,
  track: 'hit-points',
  defaultDifficulty,
  testsTakeAction: true,
  text: { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') },
  examples: () => import('./examples.ts'),
  reading: () => import('./reading/index.ts'),
  stored: () => import('./stored.ts'),

  capacity: ({ hp }) => hp,
  items,
  describe,
  warnings,

  initiative(_fight, fighter) {
    const { initiativeBonus: value } = fighter.sheet;
    return [dexterity(fighter), ...(value ? [{ kind: 'initiative-bonus', value }] : [])];
  },
  test: (_fight, { sheet }, check) => skillTest(sheet, check),
  judgeTest,

  openFight: askForAmbushes,
  beginTurn,
  continueTurn,

  options,
  preview,
  fallback,
  play,
  publicQuestion({ fighters }, prompt) {
    if (prompt.kind !== 'defence') return { kind: prompt.kind };
    const { total, damage, opportunity } = prompt.shot;
    return {
      kind: prompt.kind,
      shot: { total, opportunity, damage: fighters[prompt.other ?? '']?.veiled ? undefined : damage },
    };
  },
  veiledTurn,
  inferPrompts,
  retarget: (_fight, prompt) =>
    prompt.kind === 'defence' ? { total: prompt.shot.total } : refuse('no-pending-attack'),
};
