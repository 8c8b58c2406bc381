import type { Fighter } from '#shared/encounter/model.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

export const openExport = (fighter: Fighter): Promise<void> =>
  openDialog(() => import('./ExportDialog.svelte'), { fighter });

export const openKeepEncounter = (): Promise<void> => openDialog(() => import('./EncounterDialog.svelte'), {});
