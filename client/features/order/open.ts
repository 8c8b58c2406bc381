import type { FighterId } from '#shared/encounter/model.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

export const openFighter = (id: FighterId): Promise<void> => openDialog(() => import('./FighterDialog.svelte'), { id });
