<script lang="ts">
  import type { Sheet } from '#shared/rulesets/space-d20/sheet.ts';
  import EntryList from '#client/features/editor/EntryList.svelte';
  import Section from '#client/features/editor/Section.svelte';
  import NameField from '#client/features/editor/NameField.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';
  import TestsField from './TestsField.svelte';

  let { advantages = $bindable(), totalSpeed }: { advantages: Sheet['advantages']; totalSpeed?: number } = $props();

  const blankAdvantage = (): Sheet['advantages'][number] => ({ name: '', bonus: 0, tests: [], speed: 0 });
</script>

<Section title={t('group.advantages')}>
  <EntryList bind:entries={advantages} noun={t('d20.editor.advantage')} blank={blankAdvantage}>
    {#snippet head(advantage)}
      <NameField bind:value={advantage.name} />
    {/snippet}
    {#snippet body(advantage)}
      <div class="row fields">
        <NumberField label={t('d20.editor.bonus')} bind:value={advantage.bonus} />
        <NumberField label={t('d20.editor.extraSpeed')} bind:value={advantage.speed} />
      </div>
      <TestsField bind:tests={advantage.tests} />
      {#if advantage.speed && totalSpeed !== undefined}<p class="hint">
          {t('d20.editor.totalSpeed', { metres: totalSpeed })}
        </p>{/if}
    {/snippet}
  </EntryList>
</Section>
