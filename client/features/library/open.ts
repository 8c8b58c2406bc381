import type { Fighter } from '#shared/encounter/model.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

export const openSheetExport = (fighter: Fighter): Promise<void> =>
  openDialog(() => import('./SheetExportDialog.svelte'), { fighter });

export const openKeepEncounter = (): Promise<void> => openDialog(() => import('./EncounterDialog.svelte'), {});
