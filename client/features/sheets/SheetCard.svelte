<script lang="ts">
  import { isKnown } from '#shared/encounter/fighters.ts';
  import type { FighterView } from '#shared/encounter/model.ts';
  import { personText, sideText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Avatar from '../fighters/Avatar.svelte';
  import SheetBody from './SheetBody.svelte';
  import { sheetFlags } from '#shared/compendium/house.ts';

  let { fighter, open }: { fighter: FighterView; open: boolean } = $props();
  const table = useTable();

  const player = $derived(table.view.seats[table.view.owners[fighter.id] ?? '']);
  const warned = $derived(
    table.controls(fighter.id) &&
      player &&
      isKnown(fighter) &&
      sheetFlags(table.rules, fighter.sheet, table.view.compendium).length > 0,
  );
</script>

<details bind:open>
  <summary>
    <Avatar {fighter} />
    <span class="grow">
      {fighter.name}
      <span class="hint">{sideText(t, fighter.side)} · {player ? personText(t, player.name) : t('fighter.npc')}</span>
    </span>
    {#if warned}<span class="problem">{t('sheet.warned')}</span>{/if}
  </summary>
  {#if open}<SheetBody {fighter} />{/if}
</details>

<style>
  details {
    padding: 4px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  details[open] {
    padding-bottom: 10px;
  }
  summary {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 6px 0;
  }
  .hint {
    display: block;
    font-weight: 400;
  }
</style>
