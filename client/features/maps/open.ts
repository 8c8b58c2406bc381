import type { Ruleset } from '#shared/encounter/ruleset.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';
import { withMapTexts } from '../map/load.svelte.ts';

export const openMaps = (rules: Ruleset): Promise<void> =>
  openDialog(() => withMapTexts(import('./MapsDialog.svelte')), {}, Promise.allSettled([rules.examples()]));
