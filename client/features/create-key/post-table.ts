import type { CreatedTable } from '#shared/protocol/messages.ts';
import { slot } from '#client/browser/storage.ts';
import { api, type Reply } from '#client/connection/api.ts';
import { dialogs, openDialog } from '#client/ui/dialogs.svelte.ts';

const remembered = slot('create-key', '');

const wantsKey = (reply: Reply<CreatedTable>): boolean => !reply.ok && reply.code === 'create-key';

/** Makes or imports a table. Where the host asks for a key, it asks the person, and remembers one that works. */
export async function postTable(path: '' | '/import', body: object): Promise<Reply<CreatedTable>> {
  const first = await api<CreatedTable>(path, { body, key: remembered.read() });
  if (!wantsKey(first)) return first;

  return new Promise((resolve) => {
    const before = dialogs.open;
    void openDialog(() => import('./CreateKeyDialog.svelte'), {
      async attempt(key) {
        const reply = await api<CreatedTable>(path, { body, key });
        if (reply.ok) remembered.write(key);
        return wantsKey(reply) ? undefined : reply;
      },
      onend: (reply) => resolve(reply ?? first),
    }).then(() => dialogs.open === before && resolve(first));
  });
}
