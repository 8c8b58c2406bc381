<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import { withMapTexts } from '../map/load.svelte.ts';
  import { openMaps } from '../maps/open.ts';

  let { bare = false }: { bare?: boolean } = $props();
  const { rules } = useTable();
</script>

<!-- It holds the map's place while the map's code is on its way. -->
<div>
  <Lazy load={() => withMapTexts(import('../map/LiveMap.svelte'))} props={{ bare, onmaps: () => openMaps(rules) }} />
</div>

<style>
  div {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: var(--map-height, 170px);
  }
</style>
