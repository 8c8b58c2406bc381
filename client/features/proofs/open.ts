import type { LogEntry } from '#shared/table/journal.ts';
import { type Texts, withTexts } from '#client/text/locale.svelte.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

/** Explains the proofs of these entries or, with none, the state of the whole table's. */
export const explainProofs = (entries: LogEntry[] = []): Promise<void> =>
  openDialog(() => withTexts(texts, import('./ProofDialog.svelte')), { entries });
