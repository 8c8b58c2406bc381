<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import EmptyStage from './EmptyStage.svelte';
  import { currentHighlight } from './highlight.ts';
  import HighlightView from './HighlightView.svelte';
  import StagePanel from './StagePanel.svelte';

  const table = useTable();
  const { log } = table.connection;

  const pending = $derived(table.fight.prompts[0]?.exchange);
  const highlight = $derived(currentHighlight(table));

  // Days of chat may lie between an attack and its defence.
  $effect(() => {
    if (pending !== undefined && !highlight && log.hasEarlier && log.entries.length > 0) void log.loadEarlier();
  });
</script>

<StagePanel>
  {#if highlight}<HighlightView {highlight} />{:else}<EmptyStage />{/if}
</StagePanel>
