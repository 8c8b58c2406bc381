<script lang="ts">
  import { tablePath } from '#client/browser/address.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import CentredPage from '#client/ui/CentredPage.svelte';
  import { copy } from '#client/ui/clipboard.ts';

  let { table }: { table: string } = $props();
  const path = $derived(tablePath(table, location.hash.slice(1)));
</script>

<svelte:head><title>Rodada</title></svelte:head>

<CentredPage>
  <h1>{t('install.title')}</h1>
  <ol class="stack">
    {#each ['share', 'add', 'open'] as const as step (step)}<li>{t(`install.${step}`)}</li>{/each}
  </ol>
  <p class="hint">{t('install.paste')}</p>
  <button type="button" class="button" onclick={() => copy(location.origin + path)}>{t('install.copy')}</button>
  <a class="button" href={path}>{t('install.back')}</a>
</CentredPage>

<style>
  ol {
    padding-left: 1.4em;
    list-style: decimal;
  }
</style>
