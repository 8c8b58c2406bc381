<!-- The scene, the map, or else the latest exchange, which `children` shows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { route } from '#client/browser/route.svelte.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import { wanted } from '../map/load.svelte.ts';
  import { isSceneDue, stageOf, withSceneTexts } from '../scene/load.svelte.ts';
  import TableMap from './TableMap.svelte';

  let { children }: { children: Snippet } = $props();
  const table = useTable();
  const shown = $derived(stageOf(table));
  const isDue = $derived(isSceneDue(table));
  const backToScene = (): void => (wanted.during = undefined);

  // Back leaves the map before it leaves the table, and after a fight everyone is given the scene again.
  $effect(() => (!isDue ? backToScene() : shown === 'map' ? route.addLayer(backToScene) : undefined));
</script>

{#if shown === 'scene'}
  <div><Lazy load={() => withSceneTexts(import('../scene/SceneStage.svelte'))} props={{}} /></div>
{:else if shown === 'map'}
  <TableMap />
  {#if isDue}
    <button type="button" class="hint thin-link" onclick={backToScene}>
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
