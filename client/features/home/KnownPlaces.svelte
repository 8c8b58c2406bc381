<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import KnownPlace from './KnownPlace.svelte';
  import type { Places } from './places.svelte.ts';

  let { places }: { places: Places } = $props();

  const refreshEvery = 30_000;
  /** A long list would bury the rest of the page. */
  const few = 4;

  let showsAll = $state(false);
  let list = $state<HTMLElement>();
  const shown = $derived(places.all.filter(({ waiting }, index) => showsAll || waiting || index < few));
  const kinds = $derived([...new Set(places.all.map(({ kind }) => kind))]);

  function refresh(): void {
    if (!document.hidden) places.refresh();
  }

  onMount(() => {
    refresh();
    const timer = setInterval(refresh, refreshEvery);
    return () => clearInterval(timer);
  });

  async function showAll(): Promise<void> {
    const firstNew = shown.length;
    showsAll = true;
    await tick();
    list?.querySelectorAll('a')[firstNew]?.focus();
  }
</script>

<svelte:window onfocus={refresh} ononline={refresh} />
<svelte:document onvisibilitychange={refresh} />

{#if shown.length > 0}
  <section class="stack" aria-labelledby="known">
    <h2 id="known" class="eyebrow">{t('home.yours', { kind: kinds.length > 1 ? 'both' : kinds[0] })}</h2>
    <ul bind:this={list}>
      {#each shown as place (place.kind + place.id)}<KnownPlace {place} />{/each}
    </ul>
    {#if shown.length < places.all.length}
      <button type="button" class="button quiet" onclick={showAll}>
        {t('home.showAll', { count: places.all.length })}
      </button>
    {/if}
  </section>
{/if}

<style>
  ul {
    display: grid;
    gap: 6px 16px;
  }
  @media (min-width: 800px) {
    ul {
      grid-template-columns: 1fr 1fr;
      row-gap: 10px;
    }
  }
</style>
