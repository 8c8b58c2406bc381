import type { FighterId } from '#shared/encounter/model.ts';
import { type Texts, withTexts } from '#client/text/locale.svelte.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

export const withDowntimeTexts = <T>(loading: Promise<T>): Promise<T> => withTexts(texts, loading);

export const openRest = (): Promise<void> => openDialog(() => withDowntimeTexts(import('./RestDialog.svelte')), {});

export const openLoot = (): Promise<void> => openDialog(() => withDowntimeTexts(import('./LootDialog.svelte')), {});

export const openGive = (from: FighterId): Promise<void> =>
  openDialog(() => withDowntimeTexts(import('./GiveDialog.svelte')), { from });

export const openUse = (user: FighterId): Promise<void> =>
  openDialog(() => withDowntimeTexts(import('./UseDialog.svelte')), { user });
