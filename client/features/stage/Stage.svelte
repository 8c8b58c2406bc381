<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import EmptyStage from './EmptyStage.svelte';
  import { sceneOf } from './scene.ts';
  import SceneView from './SceneView.svelte';

  const table = useTable();
  const { log } = table.connection;

  const pending = $derived(table.fight.prompts[0]?.exchange);
  const scene = $derived(sceneOf(log.entries, (entry) => log.isUndone(entry), pending));

  // Days of chat may lie between an attack and its defence.
  $effect(() => {
    if (pending !== undefined && !scene && log.hasEarlier && log.entries.length > 0) void log.loadEarlier();
  });
</script>

<section class="panel" aria-label={t('stage.title')}>
  {#if scene}<SceneView {scene} />{:else}<EmptyStage />{/if}
</section>

<style>
  section {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    padding: 16px 10px;
    background: radial-gradient(ellipse at top, var(--raised), var(--panel) 65%);
  }
</style>
