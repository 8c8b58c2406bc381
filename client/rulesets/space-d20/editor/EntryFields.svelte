<script lang="ts">
  import { untrack } from 'svelte';
  import { listed } from '#shared/house/house.ts';
  import { armourValues } from '#shared/rulesets/space-d20/constants.ts';
  import { attributes } from '#shared/rulesets/space-d20/sheet.ts';
  import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import EntryList from '#client/features/editor/EntryList.svelte';
  import OptionalNumber from '#client/features/editor/OptionalNumber.svelte';
  import Section from '#client/features/editor/Section.svelte';
  import NameField from '#client/features/editor/NameField.svelte';
  import type { EntryFieldsProps } from '#client/ruleset-ui/parts.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import type { Choice } from '#client/ui/choice.ts';
  import NumberField from '#client/ui/NumberField.svelte';
  import Select from '#client/ui/Select.svelte';
  import { attributeText } from '../entry-text.ts';
  import AbilityFields from './AbilityFields.svelte';
  import Advantages from './Advantages.svelte';
  import DamageField from './DamageField.svelte';
  import ReachFields from './ReachFields.svelte';

  let { initial, house, onchange }: EntryFieldsProps<SpaceD20> = $props();

  let entry = $state(untrack(() => $state.snapshot(initial)));
  $effect(() => onchange($state.snapshot(entry)));

  const namesOf = (kind: 'attribute' | 'skill'): string[] => listed(house, kind).map(({ name }) => name);

  /** A file may name an attribute that has no entry. */
  const attributeChoices = (chosen = 'FOR'): Choice<string>[] =>
    [...new Set([...attributes, ...namesOf('attribute'), chosen])].map((value) => ({
      value,
      label: attributeText(t, value),
    }));

  const weights = $derived(
    (['light', 'medium', 'heavy'] as const).map((value) => ({ value, label: capitalised(t(`term.armour-${value}`)) })),
  );
</script>

{#if entry.kind === 'species' || entry.kind === 'class'}
  <NumberField label={t('d20.editor.extraHp')} max={999} bind:value={entry.hp} />
  <Section title={t('group.attributes')}>
    <EntryList
      bind:entries={entry.attributes}
      noun={t('d20.editor.attributeBonus')}
      blank={() => ({ name: 'FOR', value: 1 })}
    >
      {#snippet head(bonus)}
        <Select
          class="grow"
          label={t('d20.editor.skill.attribute')}
          choices={attributeChoices(bonus.name)}
          bind:value={bonus.name}
        />
        <NumberField label={t('editor.value')} bind:value={bonus.value} />
      {/snippet}
    </EntryList>
  </Section>
  <Section title={t('group.skills')}>
    <EntryList bind:entries={entry.skills} noun={t('d20.skill')} blank={() => ({ name: '', rank: 1 })}>
      {#snippet head(skill)}
        <NameField suggestions={namesOf('skill')} bind:value={skill.name} />
        <NumberField label={t('d20.editor.rank')} min={1} bind:value={skill.rank} />
      {/snippet}
    </EntryList>
  </Section>
  <Advantages bind:advantages={entry.advantages} />
{:else if entry.kind === 'skill'}
  {const skill = $derived(entry)}
  <Select
    label={t('d20.editor.skill.attribute')}
    choices={[{ value: '', label: t('d20.editor.skill.anyAttribute') }, ...attributeChoices(skill.attribute)]}
    bind:value={() => skill.attribute ?? '', (attribute) => (skill.attribute = attribute || undefined)}
  />
{:else if entry.kind === 'weapon'}
  <div>
    <DamageField bind:value={entry.damage} />
  </div>
  <ReachFields bind:range={entry.range} bind:blast={entry.blast} />
{:else if entry.kind === 'armour'}
  <div class="row fields">
    <Select label={t('d20.editor.armour')} choices={weights} bind:value={entry.weight} />
    <OptionalNumber
      label={t('d20.editor.armourValue')}
      placeholder={`${armourValues[entry.weight]}`}
      max={99}
      bind:value={entry.value}
    />
  </div>
{:else if entry.kind === 'ability' || entry.kind === 'item'}
  <AbilityFields bind:ability={entry} fixedKind />
{/if}
