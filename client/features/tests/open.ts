import type { FighterId } from '#shared/encounter/model.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

/** For a GM it asks these fighters for a test, unless `own` makes it the fighter's own roll. */
export const openTest = (fighters: FighterId[], preset: { check?: object; own?: boolean } = {}): Promise<void> =>
  openDialog(() => import('./TestDialog.svelte'), { fighters, ...preset });
