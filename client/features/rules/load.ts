import { loadRulesetUi } from '#client/rulesets/registry.ts';
import { loadTexts } from '#client/text/locale.svelte.ts';
import type { Guide } from './guide.ts';
import { texts } from './text/index.ts';

export async function loadGuide(ruleset: string): Promise<Guide> {
  const { guide } = await (await loadRulesetUi(ruleset)).loadGuide();
  await Promise.all([texts, guide.texts].map(loadTexts));
  return guide;
}
