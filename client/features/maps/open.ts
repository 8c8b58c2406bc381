import type { Ruleset } from '#shared/encounter/ruleset.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';
import { withMapTexts } from '../map/load.svelte.ts';

/** The ready maps come with the dialog, so that none appears under a finger. */
export const openMaps = (rules: Ruleset): Promise<void> =>
  openDialog(async () => {
    const [dialog] = await Promise.all([
      withMapTexts(import('./MapsDialog.svelte')),
      rules.examples().catch(() => undefined),
    ]);
    return dialog;
  }, {});
