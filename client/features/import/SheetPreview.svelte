<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Ruleset } from '#shared/encounter/ruleset.ts';
  import type { ReadSheet } from '#shared/sheets/read.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Switch from '#client/ui/Switch.svelte';
  import SheetLines from '../fighters/SheetLines.svelte';

  interface Props {
    ruleset: Ruleset;
    sheet: ReadSheet;
    /** One of several, which may be left behind. */
    optional: boolean;
    wanted: boolean;
    children: Snippet;
  }

  let { ruleset, sheet, optional, wanted = $bindable(), children }: Props = $props();

  const name = $derived(sheet.draft?.name ?? '?');
</script>

<section class={['stack', { blocked: wanted && !sheet.character }]} aria-label={name}>
  <h3>{name}</h3>
  {#if optional}<Switch label={t('import.include', { name })} bind:checked={wanted} />{/if}
  {#if wanted}
    {@render children()}
    {#if sheet.draft}<SheetLines lines={ruleset.describe(sheet.draft.sheet)} />{/if}
    {#each sheet.character ? ruleset.warnings(sheet.character.sheet) : [] as { key, facts }, index (index)}
      <p class="notice">{t(`warning.${key}`, facts)}</p>
    {/each}
  {/if}
</section>

<style>
  section {
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .blocked {
    border-color: var(--danger);
  }
</style>
