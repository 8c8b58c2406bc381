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
  import WordField from '#client/features/editor/WordField.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';

  let { sheet = $bindable() }: { sheet: Sheet } = $props();

  const term = (kind: Term): string => capitalised(t(`term.${kind}`));
</script>

<Section title={t('group.identity')}>
  <div class="row fields">
    {#each ['species', 'class'] as const as field (field)}
      <WordField
        class="grow"
        label={term(field)}
        placeholder={t(`d20.editor.${field}`)}
        suggestions={t(`d20.editor.${field}`).split(', ')}
        bind:value={sheet[field]}
      />
    {/each}
  </div>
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
  <EntryList
    bind:entries={sheet.extraAttributes}
    noun={t('d20.editor.attribute')}
    blank={() => ({ name: '', value: 0 })}
  >
    {#snippet head(attribute)}
      <WordField class="grow" label={t('common.name')} required bind:value={attribute.name} />
      <NumberField label={t('d20.editor.value')} bind:value={attribute.value} />
    {/snippet}
  </EntryList>
</Section>
