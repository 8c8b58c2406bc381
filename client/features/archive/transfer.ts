import { limits } from '#shared/base/limits.ts';
import { type Refusal, refusal } from '#shared/base/refusal.ts';
import { tablePath } from '#client/browser/address.ts';
import { download } from '#client/browser/download.ts';
import { route } from '#client/browser/route.svelte.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { t } from '#client/text/locale.svelte.ts';
import { toast, toastRefusal } from '#client/ui/toasts.svelte.ts';
import { postTable } from '../create-key/post-new.ts';

const limit = limits.archiveBytes / 1024 ** 2;

export async function saveArchive({ connection: { id, key }, view, you, isGm }: Table): Promise<void> {
  try {
    const response = await fetch(`/api/tables/${id}/archive`, { headers: { authorization: `Bearer ${key}` } });
    if (!response.ok) return toastRefusal(await response.json());
    const file = await response.blob();
    download(`${view.name}.rodada.json`, file);
    if (isGm && file.size > limits.archiveBytes) toast(t('archive.tooBigToOpen', { limit }), true);
    else toast(t('archive.saved', { role: you.role }));
  } catch {
    toastRefusal({ code: 'unreachable' });
  }
}

/** Goes to the new table as its GM, or returns why there is none. */
export async function openArchive(file: File): Promise<Refusal | undefined> {
  if (file.size > limits.archiveBytes) return refusal('archive-too-big', { limit });
  const reply = await postTable('/import', new Blob([file], { type: 'application/json' }));
  if (!reply.ok) return reply;
  route.go(tablePath(reply.value.id, reply.value.keys.gm));
  toast(t('archive.opened'));
  return undefined;
}
