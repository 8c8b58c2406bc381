import type { Table } from '#client/connection/table.svelte.ts';
import { t } from '#client/text/locale.svelte.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

export const openInvitations = (): Promise<void> => openDialog(() => import('./InviteDialog.svelte'), {});

export const openPersonalLink = (title: string, hint: string, key: string): Promise<void> =>
  openDialog(() => import('./PersonalLinkDialog.svelte'), { title, hint, key });

export const openOwnLink = ({ isGm, connection }: Table): Promise<void> =>
  openPersonalLink(t('link.own'), t(isGm ? 'link.own.gm' : 'link.own.player'), connection.key);
