<script lang="ts">
  import { rollClasses } from '#shared/encounter/conditions.ts';
  import type { NamedCondition } from '#shared/encounter/model.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import EntryList from './EntryList.svelte';
  import OptionalNumber from './OptionalNumber.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';
  import Select from '#client/ui/Select.svelte';

  type Condition = Omit<NamedCondition, 'name'>;

  let { condition = $bindable() }: { condition: Condition } = $props();

  const classes = $derived(
    (['any', ...rollClasses] as const).map((value) => ({ value, label: capitalised(t(`rollClass.${value}`)) })),
  );
  const blank = (): Condition['modifiers'][number] => ({ on: 'any', value: -1 });
</script>

<div class="row fields">
  <NumberField label={t('editor.perTurn')} bind:value={condition.damagePerTurn} />
  <OptionalNumber
    label={t('editor.turns')}
    placeholder={t('editor.unlimited')}
    min={1}
    max={99}
    bind:value={condition.turns}
  />
</div>
<EntryList bind:entries={condition.modifiers} noun={t('editor.modifier')} {blank}>
  {#snippet head(modifier)}
    <Select class="grow" label={t('editor.on')} choices={classes} bind:value={modifier.on} />
    <NumberField label={t('editor.value')} bind:value={modifier.value} />
  {/snippet}
</EntryList>
