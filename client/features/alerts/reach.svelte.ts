import { t } from '#client/text/locale.svelte.ts';
import { isNotifying, type Reach } from './signals.ts';

/** How far notifications reach at the place on screen. Undefined while they are off, or that is not yet known. */
export const reach = $state<{ now?: Reach }>({});

/** The server may have dropped the subscription, with a replaced key for one, so every connection sends it again. */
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
