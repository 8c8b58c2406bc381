<script lang="ts">
  import type { Term } from '#shared/base/keys.ts';
  import { defaultSpeed } from '#shared/rulesets/space-d20/constants.ts';
  import { usualHitPoints, usualScores } from '#shared/rulesets/space-d20/warnings.ts';
  import { attributes, attributeTerms, type Sheet } from '#shared/rulesets/space-d20/sheet.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import EntryList from '#client/features/editor/EntryList.svelte';
  import ScoreField from '#client/features/editor/ScoreField.svelte';
  import Scores from '#client/features/editor/Scores.svelte';
  import Section from '#client/features/editor/Section.svelte';
  import NameField from '#client/features/editor/NameField.svelte';
  import WordField from '#client/features/editor/WordField.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';
  import { limits } from '#shared/base/limits.ts';
  import { entryNamed, type House, listed } from '#shared/house/house.ts';
  import { dropOrigin, type Origin, originKinds, raise, takeOrigin } from '#shared/rulesets/space-d20/house.ts';
  import type { Entry } from '#shared/rulesets/space-d20/schemas.ts';
  import HousePicker from '#client/features/editor/HousePicker.svelte';
  import { entryText } from '../entry-text.ts';

  let { sheet = $bindable(), house }: { sheet: Sheet; house: House<Entry> } = $props();

  const term = (kind: Term): string => capitalised(t(`term.${kind}`));

  /** What the house's species or class gave comes and goes with its name. */
  function rename(kind: Origin['kind'], name: string): void {
    const [origin, was] = [entryNamed(house, kind, name), entryNamed(house, kind, sheet[kind])];
    if (origin && origin !== was) takeOrigin(sheet, house, origin);
    else if (!origin && sheet.granted) dropOrigin(sheet, kind);
    sheet[kind] = name;
  }
</script>

<Section title={t('group.identity')}>
  {#each originKinds as kind (kind)}
    <HousePicker
      entries={listed(house, kind)}
      textOf={(entry) => entryText(t, entry)}
      onpick={(origin) => takeOrigin(sheet, house, origin)}
    />
  {/each}
  <div class="row fields">
    {#each originKinds as field (field)}
      {const names = $derived(listed(house, field).map(({ name }) => name))}
      <WordField
        class="grow"
        label={term(field)}
        placeholder={names.slice(0, 3).join(', ') || t(`d20.editor.${field}`)}
        suggestions={names.length > 0 ? names : t(`d20.editor.${field}`).split(', ')}
        bind:value={() => sheet[field], (name) => rename(field, name)}
      />
    {/each}
  </div>
  {#if sheet.granted}<p class="hint">{t('d20.editor.granted')}</p>{/if}
  <Scores>
    <ScoreField
      term="level"
      label={term('level')}
      purpose={t('d20.editor.purpose.level')}
      min={0}
      bind:value={sheet.level}
    />
    <ScoreField
      term="hit-points"
      label={term('hit-points')}
      purpose={t('d20.editor.purpose.hp', usualHitPoints)}
      min={0}
      max={9_999}
      bind:value={sheet.hp}
    />
    <ScoreField
      term="speed"
      label={t('d20.editor.speed')}
      purpose={t('d20.editor.purpose.speed', { defaultSpeed })}
      min={0}
      max={999}
      bind:value={sheet.speed}
    />
    <ScoreField
      term="initiative-bonus"
      label={term('initiative-bonus')}
      purpose={t('d20.editor.purpose.initiative')}
      bind:value={sheet.initiativeBonus}
    />
  </Scores>
</Section>

<Section title={t('group.attributes')}>
  <p class="hint">{t('d20.editor.usual', usualScores)}</p>
  <Scores>
    {#each attributes as id (id)}
      <ScoreField
        term={attributeTerms[id]}
        label={term(attributeTerms[id])}
        purpose={t(`d20.editor.purpose.${id}`)}
        bind:value={sheet.attributes[id]}
      />
    {/each}
  </Scores>
  <HousePicker
    entries={listed(house, 'attribute')}
    textOf={(entry) => entryText(t, entry)}
    full={sheet.extraAttributes.length >= limits.listLength}
    onpick={({ name }) => raise(sheet, name, 0)}
  />
  <EntryList
    bind:entries={sheet.extraAttributes}
    noun={t('d20.editor.attribute')}
    blank={() => ({ name: '', value: 0 })}
  >
    {#snippet head(attribute)}
      <NameField bind:value={attribute.name} />
      <NumberField label={t('editor.value')} bind:value={attribute.value} />
    {/snippet}
  </EntryList>
</Section>
