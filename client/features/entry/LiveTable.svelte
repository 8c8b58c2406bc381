<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { refusal } from '#shared/base/refusal.ts';
  import type { TableSummary } from '#shared/protocol/messages.ts';
  import { Connection } from '#client/connection/connection.svelte.ts';
  import type { Line } from '#client/connection/line.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import type { Screens } from '../table/screens.ts';
  import TablePage from '../table/TablePage.svelte';
  import Trouble from './Trouble.svelte';

  interface Props {
    summary: TableSummary;
    key: string;
    line: Line;
    screens: Promise<Screens>;
  }

  let { summary, key, line, screens }: Props = $props();

  const connection = untrack(() => new Connection(summary.id, key, line));

  function shownOrHidden(): void {
    connection.tellIfLooking();
    if (!document.hidden) connection.wake();
  }

  onDestroy(() => {
    const { kept, dropped } = connection.close();
    if (kept + dropped > 0) toast(t('pending.left', { dropped }), true);
  });
</script>

<svelte:window ononline={() => connection.wake()} onoffline={() => connection.online && connection.reconnectNow()} />
<svelte:document onvisibilitychange={shownOrHidden} />

{#await screens}
  <Trouble />
{:then loaded}
  {#if connection.view && !connection.failure}
    <TablePage {connection} firstView={connection.view} {...loaded} />
  {:else}
    <Trouble refusal={connection.failure} />
  {/if}
{:catch}
  <Trouble refusal={refusal('load-failed')} />
{/await}
