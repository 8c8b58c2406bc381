<script lang="ts">
  import { attributes, type Sheet } from '#shared/rulesets/sons-of-freedom/sheet.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';

  let { adjustments = $bindable() }: { adjustments: Sheet['adjustments'] } = $props();
</script>

<div class="row">
  {#each attributes as id (id)}
    <NumberField label={t('d6.editor.adjustment', { attribute: t(`term.${id}`) })} bind:value={adjustments[id]} />
  {/each}
</div>
