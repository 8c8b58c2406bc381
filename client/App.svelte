<script lang="ts">
  import { route } from './connection/route.svelte.ts';
  import TableEntry from './features/entry/TableEntry.svelte';
  import Lazy from './ui/Lazy.svelte';
  import Toasts from './ui/Toasts.svelte';
</script>

<svelte:window onpopstate={() => route.refresh()} />

{#key route.visit}
  {#if route.table}
    <TableEntry id={route.table} />
  {:else}
    <Lazy load={() => import('./features/home/HomePage.svelte')} props={{}} />
  {/if}
{/key}
<Toasts />
