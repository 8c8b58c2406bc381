<!-- A sheet to read, on any page. -->
<script lang="ts">
  import type { Kit } from '#shared/encounter/model.ts';
  import type { Ruleset } from '#shared/encounter/ruleset.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import LongText from '#client/ui/LongText.svelte';
  import SheetLines from './SheetLines.svelte';

  let { rules, sheet }: { rules: Ruleset; sheet: Kit } = $props();
</script>

<div class="stack">
  <SheetLines lines={rules.describe(sheet)} />
  {#if sheet.notes}
    <div><span class="label">{t('sheet.notes')}</span><LongText text={sheet.notes} /></div>
  {/if}
</div>
