<script lang="ts">
  import { route } from './browser/route.svelte.ts';
  import TableEntry from './features/entry/TableEntry.svelte';
  import Guarded from './ui/Guarded.svelte';
  import Lazy from './ui/Lazy.svelte';
  import Toasts from './ui/Toasts.svelte';
</script>

<svelte:window onpopstate={() => route.moved()} />

{#key route.visit}
  {#if route.table}
    <Guarded><TableEntry id={route.table} /></Guarded>
  {:else}
    <Lazy load={() => import('./features/home/HomePage.svelte')} props={{}} />
  {/if}
{/key}
<Toasts />
