<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import EmptyStage from './EmptyStage.svelte';
  import { currentHighlight } from './highlight.ts';
  import HighlightView from './HighlightView.svelte';
  import { reachPendingAttack } from './reach-pending.svelte.ts';
  import StagePanel from './StagePanel.svelte';

  const table = useTable();
  const highlight = $derived(currentHighlight(table));
  reachPendingAttack(table);
</script>

<StagePanel>
  {#if highlight}<HighlightView {highlight} />{:else}<EmptyStage />{/if}
</StagePanel>
