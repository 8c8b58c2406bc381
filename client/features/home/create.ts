import type { NewTable } from '#shared/table/commands/schemas.ts';
import { tablePath } from '#client/browser/address.ts';
import { route } from '#client/browser/route.svelte.ts';
import { toastRefusal } from '#client/ui/toasts.svelte.ts';
import { postTable } from '../create-key/post-table.ts';

let creating = false;

/** Creates a table and opens it as its GM. A double tap creates one. */
export async function createTable(request: NewTable | Promise<NewTable>): Promise<boolean> {
  if (creating) return false;
  creating = true;
  try {
    const reply = await postTable('', await request);
    if (reply.ok) route.go(tablePath(reply.value.id, reply.value.keys.gm));
    else toastRefusal(reply);
    return reply.ok;
  } catch {
    toastRefusal({ code: 'load-failed' });
    return false;
  } finally {
    creating = false;
  }
}
