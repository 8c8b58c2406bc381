<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { SheetLine } from '#shared/encounter/events.ts';
  import { capitalised, sheetLineText } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Term from '#client/ui/Term.svelte';
  import { hasExplain } from '#client/ui/dialogs.svelte.ts';

  interface Props {
    lines: SheetLine[];
    /** What rolls a line, for the lines that can be rolled. */
    rollerOf?(line: SheetLine): (() => void) | undefined;
  }

  let { lines, rollerOf }: Props = $props();

  const explains = hasExplain();
  const groups = $derived([...new Set(lines.map(({ group }) => group))]);

  const withThousands = (line: SheetLine): SheetLine =>
    line.group === 'kit' ? { ...line, value: line.value?.toLocaleString(t.locale) } : line;
</script>

{#each groups as group (group)}
  <div>
    <span class="label">{t(`group.${group}`)}</span>
    <div class="row">
      {#each lines.filter((line) => line.group === group) as line, index (index)}
        {const text = $derived(capitalised(sheetLineText(t, withThousands(line))))}
        {const roll = $derived(rollerOf?.(line))}
        {#if roll}
          <button type="button" class="button" aria-label={t('sheet.roll', { what: text })} onclick={roll}>
            <Dices size={16} />{text}
          </button>
        {:else if group === 'kit' || !explains}
          <!-- No rule reads the kit, so there is nothing to explain. -->
          <span class="chip">{text}</span>
        {:else}
          <Term term={line} chip>{text}</Term>
        {/if}
      {/each}
    </div>
  </div>
{/each}

<style>
  .row {
    gap: 4px;
  }
  .chip {
    overflow-wrap: anywhere;
  }
  .button {
    padding-inline: 10px;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
