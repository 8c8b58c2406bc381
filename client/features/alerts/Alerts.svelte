<script lang="ts">
  import { untrack } from 'svelte';
  import { isWaitingFor } from '#shared/table/control.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { signal } from './signals.ts';

  const table = useTable();

  const alert = $derived.by(() => {
    if (isWaitingFor(table.view, table.you)) return 'yourMove';
    const { upNext, fight, view } = table;
    return upNext && upNext !== fight.turn?.fighter && table.owns(upNext) && !view.paused ? 'youAreNext' : undefined;
  });

  let earlier = untrack(() => alert);
  $effect(() => {
    // Having just moved, one needs no bell to hear that one is next.
    const news = alert && alert !== earlier && earlier !== 'yourMove';
    earlier = alert;
    if (news) untrack(() => signal(alert === 'yourMove', t(`alert.${alert}`), table.view.name));
  });
</script>

<svelte:head>
  <title>{[alert && `● ${t(`alert.${alert}`)}`, table.view.name, 'Rodada'].filter(Boolean).join(' · ')}</title>
</svelte:head>
