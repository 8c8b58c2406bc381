<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';
  import SaveArchive from './SaveArchive.svelte';

  let { percent }: { percent: number } = $props();

  /** It comes back after five more points, and once the table is full. */
  let hiddenAt = $state(0);
</script>

{#if percent >= Math.min(100, hiddenAt + 5)}
  <div class="notice row" role="status">
    <span class="grow">{t('archive.nearlyFull', { percent })}</span>
    <SaveArchive />
    {#if percent < 100}
      <button type="button" class="button quiet" onclick={() => (hiddenAt = percent)}>{t('common.close')}</button>
    {/if}
  </div>
{/if}

<style>
  div {
    margin: 8px 12px 0;
  }
  span {
    min-width: min(100%, 16em);
  }
</style>
