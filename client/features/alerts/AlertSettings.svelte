<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';
  import Switch from '#client/ui/Switch.svelte';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import { canNotify, notifications, sound } from './signals.ts';

  async function chooseNotifications(wanted: boolean): Promise<void> {
    notifications.value = wanted && (await Notification.requestPermission()) === 'granted';
    if (wanted && !notifications.value) toast(t('alert.denied'), true);
  }
</script>

<Switch label={t('alert.sound')} bind:checked={sound.value} />
{#if canNotify()}
  <Switch
    label={t('alert.notify')}
    hint={t('alert.notify.hint')}
    bind:checked={() => notifications.value, chooseNotifications}
  />
{:else}
  <p class="hint">{t('alert.unavailable')}</p>
{/if}
