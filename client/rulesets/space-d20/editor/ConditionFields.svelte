<script lang="ts">
  import { rollClasses } from '#shared/encounter/conditions.ts';
  import type { Ability } from '#shared/rulesets/space-d20/sheet.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import EntryList from '#client/features/editor/EntryList.svelte';
  import OptionalNumber from '#client/features/editor/OptionalNumber.svelte';
  import WordField from '#client/features/editor/WordField.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';
  import Select from '#client/ui/Select.svelte';

  type Condition = NonNullable<Ability['condition']>;

  let { condition = $bindable() }: { condition: Condition } = $props();

  const classes = $derived(
    (['any', ...rollClasses] as const).map((value) => ({ value, label: capitalised(t(`rollClass.${value}`)) })),
  );
  const blank = (): Condition['modifiers'][number] => ({ on: 'any', value: -1 });
</script>

<WordField label={t('d20.editor.condition')} required bind:value={condition.name} />
<div class="row fields">
  <NumberField label={t('d20.editor.perTurn')} bind:value={condition.damagePerTurn} />
  <OptionalNumber
    label={t('d20.editor.turns')}
    placeholder={t('editor.unlimited')}
    min={1}
    max={99}
    bind:value={condition.turns}
  />
</div>
<EntryList bind:entries={condition.modifiers} noun={t('d20.editor.modifier')} {blank}>
  {#snippet head(modifier)}
    <Select class="grow" label={t('d20.editor.on')} choices={classes} bind:value={modifier.on} />
    <NumberField label={t('d20.editor.value')} bind:value={modifier.value} />
  {/snippet}
</EntryList>
