<script lang="ts">
  import SceneMark from '../proofs/SceneMark.svelte';
  import ExchangeScene from './ExchangeScene.svelte';
  import InitiativeScene from './InitiativeScene.svelte';
  import type { Scene } from './scene.ts';
  import SingleScene from './SingleScene.svelte';

  let { scene }: { scene: Scene } = $props();
</script>

<div class="scene">
  <div class="stack">
    {#key scene.seq}
      {#if scene.kind === 'exchange'}
        <ExchangeScene exchange={scene} />
      {:else if scene.kind === 'single'}
        <SingleScene event={scene.event} />
      {:else}
        <InitiativeScene rolls={scene.rolls} />
      {/if}
    {/key}
    <SceneMark {scene} />
  </div>
</div>

<style>
  .scene {
    container: scene / inline-size;
  }
  .stack {
    --die-size: clamp(46px, 10.5cqi, 80px);
    align-items: center;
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
