<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';
  import CentredPage from '#client/ui/CentredPage.svelte';
  import { copy } from '#client/ui/clipboard.ts';
  import type { AlertPlace } from './place.ts';

  let { word = t }: Partial<Pick<AlertPlace, 'word'>> = $props();
  const path = location.pathname + location.hash;
</script>

<svelte:head><title>Rodada</title></svelte:head>

<CentredPage>
  <h1>{t('install.title')}</h1>
  <ol class="stack">
    {#each ['share', 'add', 'open'] as const as step (step)}<li>{t(`install.${step}`)}</li>{/each}
  </ol>
  <p class="hint">{word('install.paste')}</p>
  <button type="button" class="button" onclick={() => copy(location.origin + path)}>{t('install.copy')}</button>
  <a class="button" href={path}>{word('install.back')}</a>
</CentredPage>

<style>
  ol {
    padding-left: 1.4em;
    list-style: decimal;
  }
</style>
