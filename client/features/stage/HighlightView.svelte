<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import ExchangeView from './ExchangeView.svelte';
  import type { Highlight } from './highlight.ts';
  import HighlightMark from './HighlightMark.svelte';
  import InitiativeView from './InitiativeView.svelte';
  import SingleRollView from './SingleRollView.svelte';

  let { highlight }: { highlight: Highlight } = $props();
</script>

<div class="scene">
  <div class="stack legible">
    {#if highlight.kind === 'single' && highlight.together}
      <Lazy load={() => import('./GroupTestView.svelte')} props={highlight.together} firstScreen />
    {:else}
      {#key highlight.seq}
        {#if highlight.kind === 'exchange' && highlight.parts}
          <Lazy
            load={() => import('./BlastView.svelte')}
            props={{ exchange: highlight, parts: highlight.parts }}
            firstScreen
          />
        {:else if highlight.kind === 'exchange'}
          <ExchangeView exchange={highlight} />
        {:else if highlight.kind === 'single'}
          <SingleRollView event={highlight.event} />
        {:else if highlight.kind === 'blind'}
          <p class="result">{t('stage.blind')}</p>
          <p class="hint">{t('stage.blind.hint')}</p>
        {:else}
          <InitiativeView rolls={highlight.rolls} />
        {/if}
      {/key}
    {/if}
    <HighlightMark {highlight} />
  </div>
</div>

<style>
  .scene {
    container: highlight / inline-size;
    /* About 1cqi, for a browser without container queries. */
    --cqi: min(0.85vw, 5.6px);
  }
  .stack {
    --die-size: clamp(46px, 10.5cqi, 80px);
    align-items: center;
    width: fit-content;
    min-width: min(100%, max(62cqi, 560px));
    max-width: 100%;
    margin: 0 auto;
    gap: clamp(6px, 2.2cqi, 22px);
    text-align: center;
  }
  .stack :global(.row) {
    justify-content: center;
    gap: 5px;
  }
  .stack :global(.result) {
    font: 700 clamp(1.375rem, 4.6cqi, 2.5rem) / 1.15 var(--font-display);
  }
  .stack :global(.drama) {
    color: var(--move);
  }
  .stack :global(blockquote) {
    max-width: 46em;
    white-space: pre-line;
  }
  .stack :global(blockquote:not(.post)) {
    font-style: italic;
  }
</style>
