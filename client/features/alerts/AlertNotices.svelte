<script lang="ts">
  import { isWaitingFor } from '#shared/table/control.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import AlertOffer from './AlertOffer.svelte';
  import { isHomeScreenApp } from './home-screen.ts';
  import { openAlerts } from './load.ts';

  const table = useTable();
  const isMyMove = $derived(isWaitingFor(table.view, table.you));

  let hasMissedMove = $state(false);
  $effect(() => {
    if (isMyMove && document.hidden) hasMissedMove = true;
  });

  /** Alerts first matter when a slow table waits for someone else, or once a move has come while the page was away. */
  const matters = $derived.by(() => {
    const { view, fight } = table;
    if (view.settings.practice || isMyMove) return false;
    const isSlow =
      view.settings.timerRuns === 'always' || view.settings.timer >= 3600 || fight.houseRules.pace === 'forum';
    return isHomeScreenApp() || (fight.phase === 'fighting' && (isSlow || hasMissedMove));
  });
</script>

<AlertOffer {matters} channelFails={table.isGm && Boolean(table.connection.discordFault)} onopen={openAlerts} />
