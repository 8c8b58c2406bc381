<script lang="ts">
  import type { SheetLine } from '#shared/encounter/events.ts';
  import { capitalised, sheetLineText } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Term from '#client/ui/Term.svelte';

  let { lines }: { lines: SheetLine[] } = $props();

  const groups = $derived([...new Set(lines.map(({ group }) => group))]);
</script>

{#each groups as group (group)}
  <div>
    <span class="label">{t(`group.${group}`)}</span>
    <div class="row">
      {#each lines.filter((line) => line.group === group) as line, index (index)}
        <Term term={line} chip>{capitalised(sheetLineText(t, line))}</Term>
      {/each}
    </div>
  </div>
{/each}

<style>
  .row {
    gap: 4px;
  }
</style>
