import type { AnswerPart, RulesetUi } from '#client/ruleset-ui/parts.ts';

interface Loaders {
  ui(): Promise<{ ui: RulesetUi }>;
  /** Apart, since only a seat needs it. */
  answer(): Promise<{ default: AnswerPart }>;
}

const screens: Record<string, Loaders> = {
  'sons-of-freedom': {
    ui: () => import('./sons-of-freedom/index.ts'),
    answer: () => import('./sons-of-freedom/Answer.svelte'),
  },
  'space-d20': { ui: () => import('./space-d20/index.ts'), answer: () => import('./space-d20/Answer.svelte') },
};

function loadersOf(id: string): Loaders {
  const loaders = screens[id];
  if (!loaders) throw new Error(`No screens for the rule set ${id}`);
  return loaders;
}

export const loadRulesetUi = async (id: string): Promise<RulesetUi> => (await loadersOf(id).ui()).ui;

export const loadAnswer = async (id: string): Promise<AnswerPart> => (await loadersOf(id).answer()).default;
