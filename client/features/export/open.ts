import { type Texts, withTexts } from '#client/text/locale.svelte.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

export const exportTexts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

/** Starts on that exchange or, without one, on the latest fight. */
export const openExport = (exchange?: number): Promise<void> =>
  openDialog(() => withTexts(exportTexts, import('./ExportDialog.svelte')), { exchange });
