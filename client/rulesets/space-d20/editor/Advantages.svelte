<script lang="ts">
  import { type Sheet, speedOf } from '#shared/rulesets/space-d20/sheet.ts';
  import EntryList from '#client/features/editor/EntryList.svelte';
  import Section from '#client/features/editor/Section.svelte';
  import WordField from '#client/features/editor/WordField.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';
  import TestsField from './TestsField.svelte';

  let { sheet = $bindable() }: { sheet: Sheet } = $props();

  const blankAdvantage = (): Sheet['advantages'][number] => ({ name: '', bonus: 0, tests: [], speed: 0 });
</script>

<Section title={t('group.advantages')}>
  <EntryList bind:entries={sheet.advantages} noun={t('d20.editor.advantage')} blank={blankAdvantage}>
    {#snippet head(advantage)}
      <WordField class="grow" label={t('common.name')} required bind:value={advantage.name} />
    {/snippet}
    {#snippet body(advantage)}
      <div class="row fields">
        <NumberField label={t('d20.editor.bonus')} bind:value={advantage.bonus} />
        <NumberField label={t('d20.editor.extraSpeed')} bind:value={advantage.speed} />
      </div>
      <TestsField bind:tests={advantage.tests} />
      {#if advantage.speed}<p class="hint">{t('d20.editor.totalSpeed', { metres: speedOf(sheet) })}</p>{/if}
    {/snippet}
  </EntryList>
</Section>
