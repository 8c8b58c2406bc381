import { openDialog } from '#client/ui/dialogs.svelte.ts';
import { withMapTexts } from '../map/load.svelte.ts';

export const openMaps = (): Promise<void> => openDialog(() => withMapTexts(import('./MapsDialog.svelte')), {});
