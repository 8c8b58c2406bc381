<script lang="ts">
  import { untrack } from 'svelte';
  import type { TableView } from '#shared/table/views.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import type { Connection } from '#client/connection/connection.svelte.ts';
  import { provideTable, Table } from '#client/connection/table.svelte.ts';
  import DialogHost from '#client/ui/DialogHost.svelte';
  import { provideDialogNote, provideExplain } from '#client/ui/dialogs.svelte.ts';
  import Guarded, { retryFailedParts } from '#client/ui/Guarded.svelte';
  import Lazy from '#client/ui/Lazy.svelte';
  import Alerts from '../alerts/Alerts.svelte';
  import Blows from '../alerts/Blows.svelte';
  import { withArenaTexts } from '../arena/load.ts';
  import Announcer from '../log/Announcer.svelte';
  import PendingInDialog from '../pending/PendingInDialog.svelte';
  import { forgetInheritedNarrations } from '../prompt/narration.ts';
  import { moment } from '../replay/moment.svelte.ts';
  import { explain } from '../rules/open.ts';
  import { fetchAhead } from './fetch-ahead.ts';
  import { loadSpectatorLayout, type Screens } from './screens.ts';

  let { connection, firstView, ui, seat }: { connection: Connection; firstView: TableView } & Screens = $props();

  const table = provideTable(untrack(() => new Table(connection, firstView, ui)));
  forgetInheritedNarrations(table);
  const overlay = new URLSearchParams(location.search).has('overlay');
  moment.readAddress();
  provideExplain(explain);
  provideDialogNote(PendingInDialog);

  $effect(() => {
    document.documentElement.dataset.system = firstView.ruleset;
    return () => delete document.documentElement.dataset.system;
  });

  const replaying = $derived(!overlay && moment.at !== undefined);
  $effect(() => (moment.isLayer ? route.addLayer(() => moment.show(undefined)) : undefined));

  $effect(() => (table.isSeated && connection.online ? fetchAhead(table) : undefined));

  $effect(() => {
    void [connection.view, connection.log.entries];
    untrack(retryFailedParts);
  });
</script>

<svelte:window
  onbeforeunload={(event) => connection.outbox.isHeldUp && event.preventDefault()}
  onpagehide={() => table.chat.storeAgain()}
/>

{#if overlay}
  <Lazy load={() => withArenaTexts(import('./Overlay.svelte'))} props={{}} />
{:else if moment.at !== undefined}
  {#key `${moment.visit} ${connection.you.role}`}
    <Lazy load={() => withArenaTexts(import('../replay/ReplayPage.svelte'))} props={{ at: moment.at }} />
  {/key}
{:else if !seat || connection.you.role === 'spectator'}
  <Lazy load={loadSpectatorLayout} props={{}} firstScreen />
{:else}
  <Guarded><seat.Layout Answer={seat.Answer} /></Guarded>
{/if}
<Guarded silently><Alerts /></Guarded>
{#if !replaying}<Guarded silently><Blows /></Guarded>{/if}
<Guarded silently><Announcer /></Guarded>
<DialogHost />
