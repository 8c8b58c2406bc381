<script lang="ts">
  import { hasTable, useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import DiscordSettings from './DiscordSettings.svelte';
  import { isHomeScreenApp, needsHomeScreen } from './home-screen.ts';
  import { type AlertPlace, placeOf } from './place.ts';
  import { unsubscribe } from './push.ts';
  import { reach } from './reach.svelte.ts';
  import { canNotify, isNotifying, notifications, startNotifying } from './notifications.ts';
  import { sound } from './sound.ts';

  /** Without a place, it is the table on screen. */
  let { place: given, onclose }: { place?: AlertPlace; onclose(): void } = $props();
  const table = hasTable() ? useTable() : undefined;
  const place = $derived((table ? placeOf(table.connection) : given) as AlertPlace);
  let isDenied = $state(canNotify() && Notification.permission === 'denied');
  let isNewlyOn = $state(false);

  async function choose(wanted: boolean): Promise<void> {
    notifications.value = false;
    isDenied = wanted && !(await startNotifying());
    isNewlyOn = wanted;
    if (wanted) return;
    // The other places find the subscription gone at their next notice.
    const subscription = await unsubscribe(place.path, [place.key]).catch(() => undefined);
    if (!notifications.value) await subscription?.unsubscribe().catch(() => undefined);
  }

  // Once the server has the request, losing the connection changes nothing.
  $effect(() => {
    if (reach.now === 'push') isNewlyOn = false;
  });

  const reached = $derived(isNewlyOn && !place.online ? 'offline' : reach.now);
  const trouble = $derived(isDenied ? 'denied' : isNotifying() && reached !== 'push' && reached);
</script>

<Dialog title={t('alert.open')} {onclose}>
  {#if canNotify()}
    <Switch label={t('push.switch')} hint={place.word('push.switch.hint')} bind:checked={isNotifying, choose} />
    {#if trouble}
      <p class="notice" role="alert">{t(`push.${trouble}`)}</p>
    {:else if reach.now}
      <p class="hint" role="status">{t('push.on')}</p>
    {/if}
  {:else if !isSecureContext}
    <p class="notice">{t('push.insecure')}</p>
  {:else if needsHomeScreen()}
    <p class="notice">{t('push.iphone')}</p>
    <a class="button primary" href="{location.pathname}?install#{place.key}">{t('push.iphone.go')}</a>
  {:else}
    <p class="notice">{t(isHomeScreenApp() ? 'push.old' : 'push.unsupported')}</p>
  {/if}
  {#if place.rings}<Switch label={t('push.sound')} bind:checked={sound.value} />{/if}
  <DiscordSettings {place} />
</Dialog>
