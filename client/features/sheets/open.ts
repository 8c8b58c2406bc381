import type { Fighter } from '#shared/encounter/model.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';
import type { CharacterProps } from '../editor/draft.ts';

export const openAddFighter = (): Promise<void> => openDialog(() => import('./AddFighterDialog.svelte'), {});

export const openBuilder = (props: Omit<CharacterProps, 'onclose'>): Promise<void> =>
  openDialog(() => import('../builder/CharacterDialog.svelte'), props);

export const openEditor = (table: Table, fighter: Fighter): Promise<void> =>
  openBuilder({
    fighter,
    onsave: (character) => table.send({ type: 'editFighter', fighter: fighter.id, ...character }),
  });
