import type { Catalogue, Locale } from '../base/words.ts';
import { loadCatalogue } from '../text/catalogue.ts';
import { createTranslator, type Translator } from '../text/translator.ts';
import en from './text/en.ts';
import ptBR from './text/pt-BR.ts';

export type Translators = Record<Locale, Translator>;

/** Every language at once, since a commit writes to each reader in theirs. */
export const loadTranslators = async (more?: Record<Locale, Catalogue>): Promise<Translators> => ({
  'pt-BR': createTranslator('pt-BR', { ...(await loadCatalogue('pt-BR')), ...ptBR, ...more?.['pt-BR'] }),
  en: createTranslator('en', { ...(await loadCatalogue('en')), ...en, ...more?.en }),
});
