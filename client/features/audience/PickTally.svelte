<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { sideColour } from '#client/ui/sides.ts';
  import { useAudience } from './audience.svelte.ts';
  import { sideName } from './side-name.ts';

  const table = useTable();
  const audience = useAudience();
  const { sides } = $derived(audience.picks);
</script>

{#if sides.some(({ count }) => count > 0)}
  <p class="tally hint">
    {t('audience.tally')}
    {#each sides as { side, count } (side)}
      <span class="side" style:color={sideColour(side)}>
        <span class="clip">{sideName(table.fighters, side)}</span>
        <span class="number">{count.toLocaleString(t.locale)}</span>
        {#if audience.you?.side === side}<span class="hint">{t('audience.yours')}</span>{/if}
      </span>
    {/each}
  </p>
{/if}

<style>
  .tally {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
  }
  .side {
    display: inline-flex;
    align-items: baseline;
    gap: 4px;
    white-space: nowrap;
  }
  .clip {
    max-width: 12ch;
  }
</style>
