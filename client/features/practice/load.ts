import { type Texts, withTexts } from '#client/text/locale.svelte.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

export const withPracticeTexts = <T>(loading: Promise<T>): Promise<T> => withTexts(texts, loading);

/** The registry holds both rule books, so a first visit must not import it. */
async function loadExamples(): Promise<void> {
  const { rulesets } = await import('#shared/rulesets/registry.ts');
  await Promise.allSettled(rulesets.map((rules) => rules.examples()));
}

export const openPractice = (): Promise<void> =>
  openDialog(() => withPracticeTexts(import('./PracticeDialog.svelte')), {}, loadExamples());
