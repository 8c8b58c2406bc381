import type { Texts } from '#client/text/locale.svelte.ts';

export const texts: Texts = { 'pt-BR': () => import('./pt-BR.ts'), en: () => import('./en.ts') };
