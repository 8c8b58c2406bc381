import { refusal } from '#shared/base/refusal.ts';
import type { CreatedTable } from '#shared/protocol/messages.ts';
import { slot } from '#client/browser/storage.ts';
import { callApi, type Reply } from '#client/connection/api.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

const remembered = slot('create-key', '');

const wantsKey = (reply: Reply<unknown>): boolean => !reply.ok && reply.code === 'create-key';

/** Makes or imports something. Where the host asks for a key, it asks the person, and remembers one that works. */
export async function postNew<T>(path: string, body: object): Promise<Reply<T>> {
  const first = await callApi<T>(path, { body, key: remembered.read() });
  if (!wantsKey(first)) return first;

  // Loaded here, the dialog is sure to open, and so to end the wait.
  const dialog = await import('./CreateKeyDialog.svelte').catch(() => undefined);
  if (!dialog) return refusal('load-failed');
  return new Promise((resolve) => {
    void openDialog(async () => dialog, {
      async attempt(key) {
        const reply = await callApi<T>(path, { body, key });
        if (reply.ok) remembered.write(key);
        return wantsKey(reply) ? undefined : reply;
      },
      // The dialog hands back what `attempt` gave it.
      onend: (reply) => resolve((reply as Reply<T> | undefined) ?? first),
    });
  });
}

export const postTable = (path: '' | '/import', body: object): Promise<Reply<CreatedTable>> =>
  postNew(`/tables${path}`, body);
