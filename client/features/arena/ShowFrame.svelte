<script lang="ts">
  import type { Snippet } from 'svelte';
  import ProofAlarm from '../proofs/ProofAlarm.svelte';

  interface Props {
    header: Snippet;
    children: Snippet;
    /** Stays in sight while the rest scrolls. */
    footer: Snippet;
    /** Stands beside the arena, or in its place on a phone. */
    aside?: Snippet;
  }

  let { header, children, footer, aside }: Props = $props();
</script>

<div class="page">
  {@render header()}
  <ProofAlarm />
  <main class={{ split: aside }}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="show stack" tabindex="0">{@render children()}</div>
    {#if aside}<div class="aside">{@render aside()}</div>{/if}
    <div class="foot stack">{@render footer()}</div>
  </main>
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  main {
    --margin: clamp(12px, 3.75vw - 4px, 64px);
    display: grid;
    flex: 1;
    grid-template: 'show' minmax(0, 1fr) 'foot' auto / minmax(0, 1fr);
    min-height: 0;
  }
  .show,
  .aside {
    position: relative;
    grid-area: show;
    padding: calc(var(--margin) / 2 + 2px) var(--margin) 4px;
  }
  .show {
    container: arena / inline-size;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .aside {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  .foot {
    --tabs-justify: space-around;
    --tab-height: 48px;
    --tab-colour: var(--move);
    grid-area: foot;
    gap: clamp(6px, 1vw, 14px);
    padding: clamp(6px, 0.8vw, 12px) var(--margin) max(var(--margin) / 2, env(safe-area-inset-bottom));
  }
  .foot :global(.waiting) {
    text-align: center;
  }
  /* It may name a whole army. */
  .foot :global(.waiting p) {
    display: -webkit-box;
    margin: 8px 0;
    padding: 0;
    overflow: hidden;
    font-size: 1rem;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  @media (max-width: 999.9px) {
    .split .show {
      display: none;
    }
  }
  @media (min-width: 1000px) {
    .split {
      --margin: 24px;
      /* About 1cqi of the arena, for a browser without container queries. */
      --cqi: 0.7vw;
      grid-template: 'show aside' minmax(0, 1fr) 'foot aside' auto / minmax(0, 1fr) clamp(300px, 24vw, 420px);
    }
    .aside {
      grid-area: aside;
      padding: 0 12px 12px;
      border-left: 1px solid var(--line);
      background: var(--panel);
    }
  }
  /* On a phone held sideways the height goes to the stage, so what stays in sight shares a row. */
  @media (max-height: 500px) and (orientation: landscape) {
    main {
      --margin: 10px;
    }
    .foot {
      --tab-height: 44px;
      --chance-track: 1 1 40px;
      --scrub-width: 110px;
      flex-flow: row wrap;
      align-items: center;
      gap: 0 10px;
      padding-block: 2px max(2px, env(safe-area-inset-bottom));
    }
    .foot > :global(*) {
      flex: 1 1 auto;
    }
    .foot > :global(.chance) {
      flex: 1 0 100%;
      font-size: 0.8125rem;
    }
    .foot > :global(.waiting) {
      flex: 4 1 150px;
      min-height: 40px;
    }
    .foot :global(.waiting p) {
      margin: 2px 0;
      font-size: 0.8125rem;
      line-height: 1.25;
    }
  }
</style>
