import type { AnswerPart, RulesetUi } from '#client/ruleset-ui/parts.ts';
import { type Texts, withTexts } from '#client/text/locale.svelte.ts';

interface Loaders {
  ui(): Promise<{ ui: RulesetUi }>;
  /** Apart, since only a seat needs it. */
  answer(): Promise<{ default: AnswerPart }>;
  texts: Texts;
}

const screens: Record<string, Loaders> = {
  'sons-of-freedom': {
    ui: () => import('./sons-of-freedom/index.ts'),
    answer: () => import('./sons-of-freedom/Answer.svelte'),
    texts: {
      'pt-BR': () => import('./sons-of-freedom/text/pt-BR.ts'),
      en: () => import('./sons-of-freedom/text/en.ts'),
    },
  },
  'space-d20': {
    ui: () => import('./space-d20/index.ts'),
    answer: () => import('./space-d20/Answer.svelte'),
    texts: { 'pt-BR': () => import('./space-d20/text/pt-BR.ts'), en: () => import('./space-d20/text/en.ts') },
  },
};

function loadersOf(id: string): Loaders {
  const loaders = screens[id];
  if (!loaders) throw new Error(`No screens for the rule set ${id}`);
  return loaders;
}

export async function loadRulesetUi(id: string): Promise<RulesetUi> {
  const { texts, ui } = loadersOf(id);
  return (await withTexts(texts, ui())).ui;
}

export const loadAnswer = async (id: string): Promise<AnswerPart> => (await loadersOf(id).answer()).default;
