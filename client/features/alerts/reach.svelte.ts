import { t } from '#client/text/locale.svelte.ts';
import { isNotifying, type Reach } from './notifications.ts';

/** How far notifications reach at the place on screen. Undefined while they are off, or that is not yet known. */
export const reach = $state<{ now?: Reach }>({});

/** Subscribes again on every connection, since the server drops a subscription when its key is replaced. */
export function keepSubscribed(path: string, keyWhileOnline: () => string | undefined): void {
  const key = $derived(keyWhileOnline());
  $effect(() => {
    const own = key;
    if (!own || !isNotifying()) return;
    void t.locale;
    let isCurrent = true;
    void import('./push.ts')
      .then(({ subscribe }) => subscribe(path, own))
      .catch(() => 'offline' as const)
      .then((found) => isCurrent && (reach.now = found));
    return () => {
      isCurrent = false;
      reach.now = undefined;
    };
  });
}
