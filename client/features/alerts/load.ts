import { type Texts, withTexts } from '#client/text/locale.svelte.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

export const withAlertTexts = <T>(loading: Promise<T>): Promise<T> => withTexts(texts, loading);

export const openAlerts = (): Promise<void> => openDialog(() => withAlertTexts(import('./AlertsDialog.svelte')), {});
