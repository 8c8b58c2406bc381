<script lang="ts">
  import type { Term } from '#shared/base/keys.ts';
  import { attributes, attributeTerms, type Sheet } from '#shared/rulesets/space-d20/sheet.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import EntryList from '#client/features/editor/EntryList.svelte';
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
  <div class="row fields">
    <NumberField label={term('level')} min={0} bind:value={sheet.level} />
    <NumberField label={term('hit-points')} min={0} max={9_999} bind:value={sheet.hp} />
    <NumberField label={t('d20.editor.speed')} min={0} max={999} bind:value={sheet.speed} />
    <NumberField label={term('initiative-bonus')} bind:value={sheet.initiativeBonus} />
  </div>
</Section>

<Section title={t('group.attributes')}>
  <div class="row fields">
    {#each attributes as id (id)}
      <NumberField label={term(attributeTerms[id])} bind:value={sheet.attributes[id]} />
    {/each}
  </div>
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
