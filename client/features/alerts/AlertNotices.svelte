<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { isWaitingFor } from '#shared/table/control.ts';
  import { Remembered } from '#client/browser/remembered.svelte.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import { isHomeScreenApp } from './home-screen.ts';
  import { openAlerts } from './load.ts';
  import { reach } from './reach.svelte.ts';
  import { isNotifying, startNotifying } from './signals.ts';

  const table = useTable();
  const isAnswered = new Remembered('alerts-offered', false);
  const isMyMove = $derived(isWaitingFor(table.view, table.you));

  let hasMissedMove = $state(false);
  $effect(() => {
    if (isMyMove && document.hidden) hasMissedMove = true;
  });

  /** Alerts first matter when a slow table waits for someone else, or once a move has come while the page was away. */
  const isOffered = $derived.by(() => {
    const { view, fight } = table;
    if (isAnswered.value || isNotifying() || !isSecureContext || view.settings.practice || isMyMove) return false;
    const isSlow =
      view.settings.timerRuns === 'always' || view.settings.timer >= 3600 || fight.houseRules.pace === 'forum';
    return isHomeScreenApp() || (fight.phase === 'fighting' && (isSlow || hasMissedMove));
  });

  let isTrying = $state(false);

  async function accept(): Promise<void> {
    isTrying = await startNotifying();
    isAnswered.value = true;
    if (!isTrying) await openAlerts();
  }

  $effect(() => {
    if (!isTrying || !reach.now) return;
    isTrying = false;
    if (reach.now === 'push') toast(t('alert.started'));
    else void openAlerts();
  });
</script>

{#if table.isGm && table.connection.discordFault}
  <div class="notice row" role="alert">
    <p class="grow">{t('alert.discordFails')}</p>
    <button type="button" class="button" onclick={openAlerts}>{t('alert.why')}</button>
  </div>
{:else if isOffered}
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
    margin: 6px 12px 0;
    padding: 4px 4px 4px 12px;
  }
</style>
