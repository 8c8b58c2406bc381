<script lang="ts">
  import { tablePath } from '#client/browser/address.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import DiscordSettings from './DiscordSettings.svelte';
  import { isHomeScreenApp, needsHomeScreen } from './home-screen.ts';
  import { unsubscribe } from './push.ts';
  import { reach } from './reach.svelte.ts';
  import { canNotify, isNotifying, notifications, sound, startNotifying } from './signals.ts';

  let { onclose }: { onclose(): void } = $props();
  const { connection } = useTable();
  const { id, key } = connection;
  let isDenied = $state(canNotify() && Notification.permission === 'denied');
  let isNewlyOn = $state(false);

  async function choose(wanted: boolean): Promise<void> {
    notifications.value = false;
    isDenied = wanted && !(await startNotifying());
    isNewlyOn = wanted;
    if (wanted) return;
    // The other tables find the subscription gone at their next notice.
    const subscription = await unsubscribe(id, [key]).catch(() => undefined);
    if (!notifications.value) await subscription?.unsubscribe().catch(() => undefined);
  }

  const reached = $derived(isNewlyOn && !connection.online ? 'offline' : reach.now);
  const trouble = $derived(isDenied ? 'denied' : isNotifying() && reached !== 'push' && reached);
</script>

<Dialog title={t('alert.open')} {onclose}>
  {#if canNotify()}
    <Switch label={t('push.switch')} hint={t('push.switch.hint')} bind:checked={isNotifying, choose} />
    {#if trouble}
      <p class="notice" role="alert">{t(`push.${trouble}`)}</p>
    {:else if reach.now}
      <p class="hint" role="status">{t('push.on')}</p>
    {/if}
  {:else if !isSecureContext}
    <p class="notice">{t('push.insecure')}</p>
  {:else if needsHomeScreen()}
    <p class="notice">{t('push.iphone')}</p>
    <a class="button primary" href={tablePath(id, key, '?install')}>{t('push.iphone.go')}</a>
  {:else}
    <p class="notice">{t(isHomeScreenApp() ? 'push.old' : 'push.unsupported')}</p>
  {/if}
  <Switch label={t('push.sound')} bind:checked={sound.value} />
  <DiscordSettings path="/{id}" {key} isGm={connection.you.role === 'gm'} version={connection.discordFault} />
</Dialog>
