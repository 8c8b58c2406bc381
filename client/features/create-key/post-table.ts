import { refusal } from '#shared/base/refusal.ts';
import type { CreatedTable } from '#shared/protocol/messages.ts';
import { slot } from '#client/browser/storage.ts';
import { api, type Reply } from '#client/connection/api.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

const remembered = slot('create-key', '');

const wantsKey = (reply: Reply<CreatedTable>): boolean => !reply.ok && reply.code === 'create-key';

/** Makes or imports a table. Where the host asks for a key, it asks the person, and remembers one that works. */
export async function postTable(path: '' | '/import', body: object): Promise<Reply<CreatedTable>> {
  const first = await api<CreatedTable>(path, { body, key: remembered.read() });
  if (!wantsKey(first)) return first;

  // Loaded here, the dialog is sure to open, and so to end the wait.
  const dialog = await import('./CreateKeyDialog.svelte').catch(() => undefined);
  if (!dialog) return refusal('load-failed');
  return new Promise((resolve) => {
    void openDialog(async () => dialog, {
      async attempt(key) {
        const reply = await api<CreatedTable>(path, { body, key });
        if (reply.ok) remembered.write(key);
        return wantsKey(reply) ? undefined : reply;
      },
      onend: (reply) => resolve(reply ?? first),
    });
  });
}
