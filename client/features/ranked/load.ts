import { type Texts, withTexts } from '#client/text/locale.svelte.ts';

const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

export const withRankedTexts = <T>(loading: Promise<T>): Promise<T> => withTexts(texts, loading);
