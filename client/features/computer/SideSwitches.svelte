<script lang="ts">
  import { sideText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Switch from '#client/ui/Switch.svelte';

  const table = useTable();
  const sides = $derived([...new Set(table.fighters.map(({ side }) => side))].sort());
</script>

{#each sides as side (side)}
  {const members = $derived(table.fighters.filter((each) => each.side === side))}
  {const players = $derived(members.filter(({ id }) => table.view.owners[id]).length)}
  <Switch
    label={t('computer.playsSide', { side: sideText(t, side) })}
    hint={players > 0 ? t('computer.playsSide.hint', { players }) : undefined}
    bind:checked={
      () => members.every(({ id }) => table.view.computers?.[id]),
      (on) => table.send({ type: 'setComputer', side, on, locale: t.locale })
    }
  />
{/each}
