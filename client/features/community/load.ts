import type { Component } from 'svelte';
import { type Texts, withTexts } from '#client/text/locale.svelte.ts';
import { isInstalling } from '../alerts/home-screen.ts';
import { withAlertTexts } from '../alerts/load.ts';

const own: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };
const shared: Texts = {
  'pt-BR': () => import('#shared/community/text/pt-BR.ts'),
  en: () => import('#shared/community/text/en.ts'),
};

const withOwnTexts = <T>(loading: Promise<T>): Promise<T> => withTexts(own, withTexts(shared, loading));

export const loadCommunity = (): Promise<{ default: Component }> =>
  isInstalling()
    ? withOwnTexts(withAlertTexts(import('./Install.svelte')))
    : withOwnTexts(import('./CommunityEntry.svelte'));

export const loadFounding = (): Promise<{ default: Component<{ onclose(): void }> }> =>
  withOwnTexts(import('./FoundingDialog.svelte'));
