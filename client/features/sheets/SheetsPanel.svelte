<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { openKeepEncounter } from '../library/open.ts';
  import Pending from '../pending/Pending.svelte';
  import { openAddFighter } from './open.ts';
  import SheetCard from './SheetCard.svelte';

  const table = useTable();
  const others = $derived(table.fighters.filter(({ id }) => !table.owns(id)));
</script>

<div class="stack">
  <div class="pending"><Pending place="sheet" /></div>
  {#each [...table.own, ...others] as fighter, index (fighter.id)}
    <SheetCard {fighter} open={index === 0} />
  {:else}
    <p class="hint">{t('sheet.none')}</p>
  {/each}
  {#if table.isSeated && table.allows('addFighters')}
    <button type="button" class="button" onclick={openAddFighter}>
      {t(table.isGm ? 'add.title' : 'add.titleOwn')}
    </button>
  {/if}
  {#if table.isGm && table.fighters.some(({ id }) => !table.view.owners[id])}
    <button type="button" class="button" onclick={openKeepEncounter}>{t('library.keepEncounter')}</button>
  {/if}
</div>

<style>
  .pending {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--panel);
  }
  .pending:empty {
    display: none;
  }
</style>
