import { openDialog } from './dialogs.svelte.ts';

/** For what undo cannot take back. */
export const confirmThen = (action: string, warning: string, onconfirm: () => void): Promise<void> =>
  openDialog(() => import('./ConfirmDialog.svelte'), { action, warning, onconfirm });
