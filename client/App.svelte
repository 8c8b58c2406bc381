<script lang="ts">
  import { route } from './browser/route.svelte.ts';
  import { isInstalling } from './features/alerts/home-screen.ts';
  import { withAlertTexts } from './features/alerts/load.ts';
  import TableEntry from './features/entry/TableEntry.svelte';
  import { loadHomePage } from './features/home/load.ts';
  import Guarded from './ui/Guarded.svelte';
  import Lazy from './ui/Lazy.svelte';
  import Toasts from './ui/Toasts.svelte';
</script>

<svelte:window onpopstate={() => route.moved()} />

{#key route.visit}
  {#if route.table && isInstalling()}
    <Lazy load={() => withAlertTexts(import('./features/alerts/InstallPage.svelte'))} props={{}} />
  {:else if route.table}
    <Guarded><TableEntry id={route.table} /></Guarded>
  {:else if route.community}
    <Lazy load={async () => (await import('./features/community/load.ts')).loadCommunity()} props={{}} />
  {:else}
    <Lazy load={loadHomePage} props={{}} />
  {/if}
{/key}
<Toasts />
