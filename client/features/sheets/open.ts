import type { Fighter } from '#shared/encounter/model.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

export const openAddFighter = (): Promise<void> => openDialog(() => import('./AddFighterDialog.svelte'), {});

export const openEditor = (table: Table, fighter: Fighter): Promise<void> =>
  openDialog(() => import('../editor/CharacterDialog.svelte'), {
    fighter,
    onsave: (character) => table.send({ type: 'editFighter', fighter: fighter.id, ...character }),
  });
