import type { FighterId } from '#shared/encounter/model.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

/** For a GM it asks these fighters for a test, unless `own` makes it the fighter's own roll. */
export const openTest = (fighters: FighterId[], preset: { check?: object; own?: boolean } = {}): Promise<void> =>
  openDialog(() => import('./TestDialog.svelte'), { fighters, ...preset });

/** The GM's form, with every player's fighter ticked. */
export const askPlayers = ({ fighters, view }: Table): Promise<void> =>
  openTest(fighters.flatMap(({ id }) => (view.owners[id] ? id : [])));
