<!-- The scene, the map, or else the latest exchange, which `children` shows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import { isSceneDue, mapWanted, stageOf, withSceneTexts } from '../scene/load.svelte.ts';
  import TableMap from './TableMap.svelte';

  let { children }: { children: Snippet } = $props();
  const table = useTable();
  const shown = $derived(stageOf(table));
</script>

{#if shown === 'scene'}
  <div><Lazy load={() => withSceneTexts(import('../scene/SceneStage.svelte'))} props={{}} /></div>
{:else if shown === 'map'}
  <TableMap />
  {#if isSceneDue(table)}
    <button type="button" class="hint thin-link" onclick={() => (mapWanted.during = undefined)}>
      {t('scenes.back')}
    </button>
  {/if}
{:else}
  {@render children()}
{/if}

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 140px;
  }
</style>
