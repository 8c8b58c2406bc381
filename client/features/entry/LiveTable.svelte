<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { refusal } from '#shared/base/refusal.ts';
  import type { TableSummary } from '#shared/protocol/messages.ts';
  import { Connection } from '#client/connection/connection.svelte.ts';
  import { loadRulesetUi } from '#client/rulesets/registry.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import TablePage from '../table/TablePage.svelte';
  import Trouble from './Trouble.svelte';

  let { summary, key }: { summary: TableSummary; key: string } = $props();

  const connection = untrack(() => new Connection(summary.id, key));
  const loadingUi = untrack(() => loadRulesetUi(summary.ruleset));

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

{#await loadingUi}
  <Trouble />
{:then ui}
  {#if connection.view && !connection.failure}
    <TablePage {connection} firstView={connection.view} {ui} />
  {:else}
    <Trouble refusal={connection.failure} />
  {/if}
{:catch}
  <Trouble refusal={refusal('load-failed')} />
{/await}
