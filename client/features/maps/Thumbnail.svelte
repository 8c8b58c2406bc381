<script lang="ts">
  import type { BattleMap } from '#shared/map/model.ts';
  import { widthOf } from '#shared/map/squares.ts';
  import Terrain from '../map/Terrain.svelte';

  /** `height` is a CSS length, which a tall map does not go beyond. */
  let { map, height }: { map: BattleMap; height: string } = $props();
  const ratio = $derived(widthOf(map.rows) / map.rows.length);
</script>

<div style:aspect-ratio={ratio} style:width="min(100%, {height} * {ratio})"><Terrain {map} /></div>

<style>
  div {
    --solid: var(--page);
    position: relative;
    margin: auto;
  }
</style>
