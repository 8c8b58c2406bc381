<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import { NearRows } from '#client/ui/near-rows.svelte.ts';
  import GmBar from '../gm/GmBar.svelte';
  import { openAddFighter } from '../sheets/open.ts';
  import OrderRow from './OrderRow.svelte';
  import SortableOrder from './SortableOrder.svelte';

  const table = useTable();
  const near = new NearRows(() => table.fighters.length);
</script>

<section class="stack" aria-label={t('order.title')}>
  <div class="row">
    <h2 class="grow">{table.fight.round > 0 ? t('order.round', { round: table.fight.round }) : t('order.fighters')}</h2>
    {#if table.isGm && table.allows('addFighters')}<button type="button" class="button" onclick={openAddFighter}>
        {t('order.add')}
      </button>{/if}
  </div>
  <div class="list" {@attach near.scroller}>
    {#if table.fighters.length === 0}
      <p class="hint">{t('order.empty')}</p>
    {:else if table.isGm && table.allows('reorder')}
      <SortableOrder {near} />
    {:else}
      <ol>
        {#each table.fighters as { id }, index (id)}<OrderRow {id} {index} {near} />{/each}
      </ol>
    {/if}
    {#if table.view.bench}<Lazy load={() => import('./Bench.svelte')} props={{ fighters: table.view.bench }} />{/if}
  </div>
  {#if table.isGm}<GmBar />{/if}
</section>

<style>
  section {
    flex: 1;
    min-height: 0;
    gap: 8px;
  }
  h2 {
    font-size: 1.375rem;
    line-height: var(--target);
  }
  .list {
    position: relative;
    flex: 1;
    margin: 0 -4px;
    padding: 4px;
    overflow-y: auto;
  }
  .list > :global(ol > li + li) {
    margin-top: 10px;
  }
</style>
