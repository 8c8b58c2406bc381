<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Remembered } from '#client/browser/remembered.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import { reach } from './reach.svelte.ts';
  import { isNotifying, startNotifying } from './notifications.ts';

  interface Props {
    /** Alerts would be of use just now. */
    matters: boolean;
    channelFails: boolean;
    onopen(): unknown;
  }

  let { matters, channelFails, onopen }: Props = $props();
  const isAnswered = new Remembered('alerts-offered', false);
  let isTrying = $state(false);

  async function accept(): Promise<void> {
    isTrying = await startNotifying();
    isAnswered.value = true;
    if (!isTrying) await onopen();
  }

  $effect(() => {
    if (!isTrying || !reach.now) return;
    isTrying = false;
    if (reach.now === 'push') toast(t('alert.started'));
    else void onopen();
  });
</script>

{#if channelFails}
  <div class="notice row" role="alert">
    <p class="grow">{t('alert.discordFails')}</p>
    <button type="button" class="button" onclick={() => onopen()}>{t('alert.why')}</button>
  </div>
{:else if matters && !isAnswered.value && !isNotifying() && isSecureContext}
  <aside class="notice row" aria-label={t('alert.open')}>
    <p class="grow">{t('alert.offer')}</p>
    <button type="button" class="button" onclick={accept}>{t('alert.accept')}</button>
    <button
      type="button"
      class="button icon quiet"
      aria-label={t('alert.decline')}
      onclick={() => (isAnswered.value = true)}
    >
      <X size={18} />
    </button>
  </aside>
{/if}

<style>
  .notice {
    flex: none;
    margin: var(--offer-margin, 6px 12px 0);
    padding: 4px 4px 4px 12px;
  }
</style>
