<script lang="ts">
  import { release } from '#client/browser/release.svelte.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Guarded from '#client/ui/Guarded.svelte';
  import Lazy from '#client/ui/Lazy.svelte';
  import Arena from '../arena/Arena.svelte';
  import LiveClosingCard from '../arena/LiveClosingCard.svelte';
  import ShrinkToFit from '../arena/ShrinkToFit.svelte';
  import { audiencePart } from '../audience/load.ts';
  import WinChance from '../estimate/WinChance.svelte';
  import WaitingLine from '../prompt/WaitingLine.svelte';
  import ProofAlarm from '../proofs/ProofAlarm.svelte';
  import { isSceneDue, withSceneTexts } from '../scene/load.svelte.ts';
  import Stage from '../stage/Stage.svelte';
  import TableMap from './TableMap.svelte';

  const table = useTable();

  $effect(() => {
    document.documentElement.classList.add('on-stream');
    return () => document.documentElement.classList.remove('on-stream');
  });

  // Nobody can tap a stream's overlay, and it has no drafts to lose.
  $effect(() => {
    if (release.replaced) location.reload();
  });
</script>

<main class="overlay stack">
  <h1 class="visually-hidden">{table.view.name}</h1>
  {#if table.isSeated}
    <!-- A seat's key would put its secrets on the stream. -->
    <p class="notice" role="alert">{t('overlay.needsSpectator')}</p>
  {:else if isSceneDue(table)}
    <ProofAlarm />
    <Lazy load={() => withSceneTexts(import('../arena/SceneCard.svelte'))} props={{}} />
  {:else}
    <ProofAlarm />
    <Arena fight={table.fight} canScroll={false}>
      {#if table.fight.map && table.fight.phase !== 'over'}<TableMap bare />{:else}
        <ShrinkToFit>
          <div class="lower">
            {#if table.fight.phase === 'over'}
              <Guarded silently><LiveClosingCard wide /></Guarded>
            {:else if table.fight.phase !== 'setup'}
              <Guarded silently><Stage /></Guarded>
            {/if}
          </div>
        </ShrinkToFit>{/if}
    </Arena>
    {#if table.view.settings.audience}<Lazy load={audiencePart('CrowdLine')} props={{}} />{/if}
    <Guarded silently><WinChance view={table.view} log={table.connection.log} /></Guarded>
    {#if table.connection.online}<Guarded silently><WaitingLine /></Guarded>{/if}
  {/if}
  {#if !table.connection.online}<p class="notice" role="status">{t('top.offline')}</p>{/if}
</main>

<style>
  :global(html.on-stream) {
    /* A dark scheme would have the browser paint an opaque canvas. */
    color-scheme: light;
    overflow: hidden;
  }
  :global(.on-stream body) {
    background: transparent;
  }
  .overlay {
    container: arena / inline-size;
    height: 100dvh;
    padding: 2vw;
  }
  .overlay :global(.plate) {
    padding: var(--plate-padding, 12px 16px);
    border-radius: 14px;
    background: color-mix(in srgb, var(--page) 88%, transparent);
  }
  .overlay :global(ul) {
    scrollbar-width: none;
  }
  .overlay :global(.waiting) {
    text-align: center;
  }
  /* Nobody can scroll a stream, so long texts give way to the figures. */
  .overlay :global(:is(.waiting p, blockquote)) {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .overlay :global(.waiting p) {
    margin: 8px 0;
    padding: 0;
  }
  .lower {
    width: min(100%, max(580px, 42vw));
    margin: 0 auto;
  }
  @supports selector(:has(*)) {
    .lower:has(:global(:is(table + table, li:nth-child(7)))) {
      width: min(100%, 1100px);
    }
  }
  @media (max-height: 800px) {
    .lower {
      zoom: 0.8;
    }
  }
</style>
