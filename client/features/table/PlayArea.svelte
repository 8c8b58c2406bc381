<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { useTable } from '#client/connection/table.svelte.ts';
  import Guarded from '#client/ui/Guarded.svelte';
  import GmBar from '../gm/GmBar.svelte';
  import LatestLine from '../log/LatestLine.svelte';
  import FighterStrip from '../order/FighterStrip.svelte';
  import WaitingLine from '../prompt/WaitingLine.svelte';
  import StageScroller from '../stage/StageScroller.svelte';
  import ActionPanel from './ActionPanel.svelte';

  /** A phone's main tab: what happened, then what to do, one above the other or, held sideways, side by side. */
  let { onopen }: { onopen(tab: 'log'): void } = $props();
  const table = useTable();
  const tall = new MediaQuery('min-height: 760px');
</script>

<div class="area">
  <div class="stack happened">
    <Guarded><FighterStrip /></Guarded>
    <StageScroller />
    <Guarded silently><LatestLine onopen={() => onopen('log')} /></Guarded>
  </div>
  <div class="stack decision">
    <Guarded><WaitingLine /></Guarded>
    <Guarded><ActionPanel /></Guarded>
    {#if table.isGm && tall.current && table.fight.phase !== 'setup'}<Guarded><GmBar /></Guarded>{/if}
  </div>
</div>

<style>
  .area {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 10px;
  }
  .stack {
    gap: 10px;
  }
  .happened {
    flex: 1;
  }
  @media (max-height: 500px) and (min-width: 560px) {
    .area {
      flex-direction: row;
      min-height: 0;
    }
    .decision {
      flex: 1;
      gap: 6px;
      overflow-y: auto;
    }
  }
</style>
