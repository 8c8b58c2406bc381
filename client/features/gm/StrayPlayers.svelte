<script lang="ts">
  import { isKnown } from '#shared/encounter/fighters.ts';
  import { listText, sideText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { strayPlayers } from '../sheets/npcs.ts';
  import { changeSide } from '../sheets/recruiting.ts';

  const table = useTable();
  const { strays, side } = $derived(strayPlayers(table.view) ?? { strays: [], side: '' });
  const names = $derived(strays.map(({ name }) => name));

  function gather(): void {
    for (const fighter of strays.filter(isKnown)) void changeSide(table, fighter, side);
  }
</script>

{#if strays.length > 0}
  <div class="notice row">
    <span class="grow">{t('start.strays', { names: listText(t, names) })}</span>
    <button type="button" class="button" onclick={gather}>{t('start.gather', { side: sideText(t, side) })}</button>
  </div>
{/if}
