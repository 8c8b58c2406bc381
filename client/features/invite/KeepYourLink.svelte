<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { openOwnLink } from './open.ts';

  const table = useTable();
  const seen = table.remember('own-link-seen', false);

  function show(): void {
    seen.value = true;
    void openOwnLink(table);
  }
</script>

{#if !seen.value}
  <div class="notice">
    <p class="grow">{t(table.isGm ? 'link.keep' : 'link.keep.player')}</p>
    <button type="button" class="button" onclick={show}>{t('link.keep.short')}</button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
    padding-block: 6px;
  }
</style>
