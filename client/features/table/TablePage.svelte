<script lang="ts">
  import { untrack } from 'svelte';
  import type { TableView } from '#shared/table/views.ts';
  import type { Connection } from '#client/connection/connection.svelte.ts';
  import { provideTable, Table } from '#client/connection/table.svelte.ts';
  import type { RulesetUi } from '#client/rulesets/ruleset-ui.ts';
  import DialogHost from '#client/ui/DialogHost.svelte';
  import Lazy from '#client/ui/Lazy.svelte';
  import Alerts from '../alerts/Alerts.svelte';
  import Announcer from '../log/Announcer.svelte';
  import { moment } from '../replay/moment.svelte.ts';
  import { withShowTexts } from '../spectator/load.ts';
  import TableLayout from './TableLayout.svelte';

  let { connection, firstView, ui }: { connection: Connection; firstView: TableView; ui: RulesetUi } = $props();

  provideTable(untrack(() => new Table(connection, firstView, ui)));
  const overlay = new URLSearchParams(location.search).has('overlay');
  moment.readAddress();
</script>

{#if overlay}
  <Lazy load={() => withShowTexts(import('../spectator/Overlay.svelte'))} props={{}} />
{:else if moment.at !== undefined}
  {#key `${moment.visit} ${connection.you.role}`}
    <Lazy load={() => withShowTexts(import('../replay/ReplayPage.svelte'))} props={{ at: moment.at }} />
  {/key}
{:else if connection.you.role === 'spectator'}
  <Lazy load={() => withShowTexts(import('../spectator/SpectatorLayout.svelte'))} props={{}} />
{:else}
  <TableLayout />
{/if}
<Alerts />
<Announcer />
<DialogHost />
