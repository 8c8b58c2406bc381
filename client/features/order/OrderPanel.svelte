<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import GmBar from '../gm/GmBar.svelte';
  import { openAddFighter } from '../sheets/open.ts';
  import OrderCard from './OrderCard.svelte';
  import SortableOrder from './SortableOrder.svelte';

  const table = useTable();
</script>

<section class="stack" aria-label={t('order.title')}>
  <div class="row">
    <h2 class="grow">{table.fight.round > 0 ? t('order.round', { round: table.fight.round }) : t('order.fighters')}</h2>
    {#if table.isGm && table.allows('addFighters')}<button type="button" class="button" onclick={openAddFighter}>
        {t('order.add')}
      </button>{/if}
  </div>
  <div class="list">
    {#if table.fighters.length === 0}
      <p class="hint">{t('order.empty')}</p>
    {:else if table.isGm && table.allows('reorder')}
      <SortableOrder />
    {:else}
      <ol class="stack">
        {#each table.fighters as fighter (fighter.id)}
          <li><OrderCard {fighter} /></li>
        {/each}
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
  ol {
    gap: 10px;
  }
</style>
