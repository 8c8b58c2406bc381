<script lang="ts">
  import { limits } from '#shared/base/limits.ts';
  import { entryKey, type House, listed } from '#shared/house/house.ts';
  import { abilityFrom } from '#shared/rulesets/space-d20/house.ts';
  import type { Entry } from '#shared/rulesets/space-d20/schemas.ts';
  import type { Ability } from '#shared/rulesets/space-d20/sheet.ts';
  import EntryList from '#client/features/editor/EntryList.svelte';
  import HousePicker from '#client/features/editor/HousePicker.svelte';
  import Section from '#client/features/editor/Section.svelte';
  import NameField from '#client/features/editor/NameField.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import { entryText } from '../entry-text.ts';
  import AbilityFields from './AbilityFields.svelte';

  let { abilities = $bindable(), house }: { abilities: Ability[]; house: House<Entry> } = $props();

  const blank = (): Ability => ({ name: '', kind: 'item', cost: 'standard' });

  /** Picking one that the sheet has already brings it up to date. */
  function take(entry: Entry & { kind: Ability['kind'] }): void {
    const had = abilities.find((each) => entryKey(each) === entryKey(entry));
    abilities = had
      ? abilities.map((each) => (each === had ? abilityFrom(entry) : each))
      : [...abilities, abilityFrom(entry)];
  }
</script>

<Section title={t('group.abilities')}>
  {#each ['ability', 'item'] as const as kind (kind)}
    <HousePicker
      entries={listed(house, kind)}
      textOf={(entry) => entryText(t, entry)}
      full={abilities.length >= limits.listLength}
      onpick={take}
    />
  {/each}
  <EntryList bind:entries={abilities} noun={t('d20.editor.ability')} {blank}>
    {#snippet head(ability)}
      <NameField bind:value={ability.name} />
    {/snippet}
    {#snippet body(ability)}
      <AbilityFields bind:ability={() => ability, (changed) => Object.assign(ability, changed)} />
    {/snippet}
  </EntryList>
</Section>
