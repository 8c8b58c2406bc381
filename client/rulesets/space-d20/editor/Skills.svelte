<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { attributes, attributeTerms, type Sheet } from '#shared/rulesets/space-d20/sheet.ts';
  import { sameName } from '#shared/rulesets/space-d20/skills.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import EntryList from '#client/features/editor/EntryList.svelte';
  import Section from '#client/features/editor/Section.svelte';
  import NameField from '#client/features/editor/NameField.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import type { Choice } from '#client/ui/choice.ts';
  import NumberField from '#client/ui/NumberField.svelte';
  import Select from '#client/ui/Select.svelte';
  import { skillRolls } from './rolls.ts';
  import { limits } from '#shared/base/limits.ts';
  import { type House, listed } from '#shared/house/house.ts';
  import { takeSkill } from '#shared/rulesets/space-d20/house.ts';
  import type { Entry } from '#shared/rulesets/space-d20/schemas.ts';
  import HousePicker from '#client/features/editor/HousePicker.svelte';
  import { entryText } from '../entry-text.ts';

  type Skill = Sheet['skills'][number];

  let { sheet = $bindable(), house }: { sheet: Sheet; house: House<Entry> } = $props();

  /** A skill holds on to the extra attribute itself, whose name may be anything while it is being retyped. */
  const links = new SvelteMap<Skill, Sheet['extraAttributes'][number]>();

  function choose(skill: Skill, attribute: string): void {
    const inBook = attributes.some((id) => id === attribute);
    const extra = attribute && !inBook && sheet.extraAttributes.find(({ name }) => sameName(name.trim(), attribute));
    if (extra) links.set(skill, extra);
    else links.delete(skill);
    skill.attribute = attribute || undefined;
  }

  // A species, a class or the house's list may bring a skill at any time.
  $effect.pre(() => {
    for (const skill of sheet.skills)
      untrack(() => skill.attribute && !links.has(skill) && choose(skill, skill.attribute));
  });

  $effect(() => {
    for (const [skill, extra] of links)
      skill.attribute = (sheet.extraAttributes.includes(extra) && extra.name.trim()) || undefined;
  });

  function choicesFor({ attribute = '' }: Skill): Choice<string>[] {
    const labels = new SvelteMap([['', t('d20.editor.skill.anyAttribute')]]);
    for (const id of attributes) labels.set(id, capitalised(t(`term.${attributeTerms[id]}`)));
    for (const name of sheet.extraAttributes.map((extra) => extra.name.trim()))
      if (!labels.has(name)) labels.set(name, name);
    // A file, or someone else's edit, may leave a skill with an attribute that is gone.
    if (!labels.has(attribute)) labels.set(attribute, t('d20.editor.skill.lostAttribute', { attribute }));
    return [...labels].map(([value, label]) => ({ value, label }));
  }
</script>

<Section title={t('group.skills')}>
  <HousePicker
    entries={listed(house, 'skill')}
    textOf={(entry) => entryText(t, entry)}
    full={sheet.skills.length >= limits.listLength}
    onpick={({ name }) => takeSkill(sheet, house, name)}
  />
  <EntryList bind:entries={sheet.skills} noun={t('d20.skill')} blank={(): Skill => ({ name: '', rank: 1 })}>
    {#snippet head(skill)}
      <NameField placeholder={t('d20.editor.skill.example')} bind:value={skill.name} />
      <NumberField label={t('d20.editor.rank')} min={0} bind:value={skill.rank} />
      <Select
        class="grow"
        label={t('d20.editor.skill.attribute')}
        choices={choicesFor(skill)}
        bind:value={() => skill.attribute ?? '', (attribute) => choose(skill, attribute)}
      />
    {/snippet}
    {#snippet body(skill)}
      <p class="hint">{skillRolls(t, sheet, skill).join(' · ')}</p>
    {/snippet}
  </EntryList>
</Section>
