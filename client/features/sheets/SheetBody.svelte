<script lang="ts">
  import { isKnown, itemsLeft } from '#shared/encounter/fighters.ts';
  import type { FighterView } from '#shared/encounter/model.ts';
  import { isUnderWay } from '#shared/encounter/turns.ts';
  import { capitalised, labelText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import LongText from '#client/ui/LongText.svelte';
  import { withDowntimeTexts } from '../downtime/open.ts';
  import ConditionChips from '../fighters/ConditionChips.svelte';
  import HealthBar from '../fighters/HealthBar.svelte';
  import SheetLines from '../fighters/SheetLines.svelte';
  import { vitalsOf } from '../fighters/status.ts';
  import { openSheetExport } from '../library/open.ts';
  import { openTest } from '../tests/open.ts';
  import { openEditor } from './open.ts';
  import { rollerOf } from './roll-line.ts';
  import { sheetFlags } from '#shared/compendium/house.ts';
  import SheetFlags from '../fighters/SheetFlags.svelte';

  let { fighter }: { fighter: FighterView } = $props();
  const table = useTable();

  const vitals = $derived(vitalsOf(table.rules, fighter));
</script>

<div class="stack">
  <div class="stack tight">
    <span class="hint">{vitals.text}{vitals.boxes ? ` · ${t('fighter.damage', { damage: fighter.damage })}` : ''}</span>
    <HealthBar {vitals} side={fighter.side} />
    <div class="row chips"><ConditionChips {fighter} fight={table.fight} /></div>
  </div>
  {#if isKnown(fighter)}
    <SheetLines lines={table.rules.describe(fighter.sheet)} rollerOf={(line) => rollerOf(table, fighter.id, line)} />
    {#each table.rules.items(fighter.sheet).filter(({ key }) => fighter.used[key]) as item (item.key)}
      <p class="hint">{t('sheet.left', { item: capitalised(labelText(t, item)), left: itemsLeft(fighter, item) })}</p>
    {/each}
    {#if fighter.sheet.notes}
      <div><span class="label">{t('sheet.notes')}</span><LongText text={fighter.sheet.notes} /></div>
    {/if}
    {#if table.controls(fighter.id)}
      {#if table.view.owners[fighter.id]}<SheetFlags
          flags={sheetFlags(table.rules, fighter.sheet, table.view.compendium)}
        />{/if}
      <div class="row fill">
        {#if table.allows('test')}<button type="button" class="button" onclick={() => openTest([fighter.id])}>
            {t('test.open')}
          </button>{/if}
        {#if !isUnderWay(table.fight) && table.allows('give')}
          <Lazy load={() => withDowntimeTexts(import('../downtime/SheetActions.svelte'))} props={{ fighter }} />
        {/if}
        {#if (table.isGm || !table.view.settings.sheetsLocked) && table.allows('editFighter')}
          <button type="button" class="button" onclick={() => openEditor(table, fighter)}>{t('sheet.edit')}</button>
        {:else}
          <p class="hint">{t(table.view.duel ? 'refusal.duel-locked' : 'refusal.sheets-locked')}</p>
        {/if}
        <button type="button" class="button" onclick={() => openSheetExport(fighter)}>{t('sheetExport.open')}</button>
      </div>
    {/if}
  {:else}
    <p class="hint">{t('sheet.veiled')}</p>
  {/if}
</div>

<style>
  .chips {
    gap: 4px;
  }
</style>
