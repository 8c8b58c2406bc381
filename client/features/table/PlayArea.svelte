<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { useTable } from '#client/connection/table.svelte.ts';
  import type { AnswerPart } from '#client/ruleset-ui/parts.ts';
  import Guarded from '#client/ui/Guarded.svelte';
  import GmBar from '../gm/GmBar.svelte';
  import ChatBox from '../log/ChatBox.svelte';
  import LatestLine from '../log/LatestLine.svelte';
  import { confirming } from '../map/load.svelte.ts';
  import FighterStrip from '../order/FighterStrip.svelte';
  import WaitingLine from '../prompt/WaitingLine.svelte';
  import { isSceneDue, stageOf } from '../scene/load.svelte.ts';
  import StageScroller from '../stage/StageScroller.svelte';
  import ActionPanel from './ActionPanel.svelte';
  import MainStage from './MainStage.svelte';

  /** A phone's main tab: what happened, then what to do, one above the other or, held sideways, side by side. */
  let { Answer, onopen }: { Answer: AnswerPart; onopen(tab: 'log'): void } = $props();
  const table = useTable();
  const tall = new MediaQuery('min-height: 760px');
  const sideways = new MediaQuery('(max-height: 500px) and (min-width: 560px)');
  const shown = $derived(stageOf(table));
  /** A scene in which nothing is awaited needs no line to say so. */
  const isQuiet = $derived(
    isSceneDue(table) && !table.view.paused && table.view.asks.length + table.fight.prompts.length === 0,
  );
  /** Held sideways, a map has its half to itself. */
  const mapAlone = $derived(sideways.current && shown === 'map');
  /** The strip is left out beside a sideways map. Under a scene only a GM has it. */
  const hasStrip = $derived(shown === 'scene' ? table.isGm && !sideways.current : !mapAlone);
</script>

{#snippet strip()}<Guarded><FighterStrip /></Guarded>{/snippet}
{#snippet latest()}<Guarded silently><LatestLine onopen={() => onopen('log')} /></Guarded>{/snippet}

<div class={['area', { mapped: shown !== 'plain', placing: table.fight.phase === 'setup' }]}>
  <div class="stack happened">
    {#if hasStrip}{@render strip()}{/if}
    <div class={['middle stack', { 'edge-to-edge': shown !== 'plain' }]}><MainStage><StageScroller /></MainStage></div>
    {#if !confirming.now && !mapAlone && shown !== 'scene'}{@render latest()}{/if}
  </div>
  <div class="stack decision">
    {#if (!confirming.now || table.view.clock) && !isQuiet}<Guarded><WaitingLine /></Guarded>{/if}
    <Guarded><ActionPanel {Answer} /></Guarded>
    {#if shown === 'scene'}<Guarded><ChatBox /></Guarded>{/if}
    {#if table.isGm && tall.current && table.fight.phase !== 'setup' && !confirming.now}<Guarded>
        <GmBar />
      </Guarded>{/if}
    {#if mapAlone && !confirming.now}<div class="stack rest">{@render latest()}{@render strip()}</div>{/if}
    {#if shown === 'scene' && table.isGm && sideways.current}<div class="stack rest">{@render strip()}</div>{/if}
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
  /* A map or a scene gets all the room that can be spared. */
  .mapped,
  .mapped .stack {
    gap: 6px;
  }
  .mapped :global(.waiting) {
    min-height: 30px;
    font-size: 0.875rem;
  }
  .mapped :global(.waiting p) {
    padding: 3px 0;
  }
  /* What follows the button that starts the fight can be scrolled to. */
  .placing {
    --map-height: 46dvh;
  }
  .rest {
    flex: none;
    margin-top: auto;
    padding: 6px 8px;
  }
  .middle {
    flex: 1;
  }
  @media (max-width: 559px) {
    .edge-to-edge {
      margin-inline: -12px;
    }
    .edge-to-edge :global([data-blows='stage']) {
      border-width: 1px 0;
      border-radius: 0;
    }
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
