import type { Component } from 'svelte';
import { type Texts, withTexts } from '#client/text/locale.svelte.ts';

const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

export const loadHomePage = (): Promise<{ default: Component }> => withTexts(texts, import('./HomePage.svelte'));
