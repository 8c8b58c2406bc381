import { loadTexts, type Texts } from '#client/text/locale.svelte.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

/** Starts on that exchange or, without one, on the latest fight. */
export const openExport = (exchange?: number): Promise<void> =>
  openDialog(async () => (await Promise.all([import('./ExportDialog.svelte'), loadTexts(texts)]))[0], { exchange });
