import type { Catalogue, Locale } from '../base/words.ts';
import { rulesets } from '../rulesets/registry.ts';
import { createTranslator, type Translator } from './translator.ts';

const core: Record<Locale, () => Promise<{ default: Catalogue }>> = {
  'pt-BR': () => import('./pt-BR/index.ts'),
  en: () => import('./en/index.ts'),
};

/** The texts of the table and of every rule set, in one language. */
export async function loadCatalogue(locale: Locale): Promise<Catalogue> {
  const parts = await Promise.all([core, ...rulesets.map(({ text }) => text)].map((loaders) => loaders[locale]()));
  return Object.assign({}, ...parts.map((part) => part.default));
}

export const loadTranslator = async (locale: Locale): Promise<Translator> =>
  createTranslator(locale, await loadCatalogue(locale));
