import { type Texts, withTexts } from '#client/text/locale.svelte.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

/** The spectator's view, the estimate and the replay share one catalogue, which arrives with the first of them. */
export const withArenaTexts = <T>(loading: Promise<T>): Promise<T> => withTexts(texts, loading);

export const openClosingCard = (): Promise<void> =>
  openDialog(() => withArenaTexts(import('./ClosingDialog.svelte')), {});
