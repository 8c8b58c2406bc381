<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import EmptyStage from './EmptyStage.svelte';
  import { currentScene } from './current-scene.ts';
  import SceneView from './SceneView.svelte';
  import StagePanel from './StagePanel.svelte';

  const table = useTable();
  const { log } = table.connection;

  const pending = $derived(table.fight.prompts[0]?.exchange);
  const scene = $derived(currentScene(table));

  // Days of chat may lie between an attack and its defence.
  $effect(() => {
    if (pending !== undefined && !scene && log.hasEarlier && log.entries.length > 0) void log.loadEarlier();
  });
</script>

<StagePanel>
  {#if scene}<SceneView {scene} />{:else}<EmptyStage />{/if}
</StagePanel>
