import { loadTexts, type Texts } from '#client/text/locale.svelte.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

/** The spectator's view, the estimate and the replay share one catalogue, which arrives with the first of them. */
export async function withShowTexts<T>(loading: Promise<T>): Promise<T> {
  const [loaded] = await Promise.all([loading, loadTexts(texts)]);
  return loaded;
}

export const openClosingCard = (): Promise<void> =>
  openDialog(() => withShowTexts(import('./ClosingDialog.svelte')), {});
