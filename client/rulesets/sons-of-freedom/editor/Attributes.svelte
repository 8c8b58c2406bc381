<script lang="ts">
  import { fewestPoints, mostPoints } from '#shared/rulesets/sons-of-freedom/constants.ts';
  import { attributes, pointsSpent, scoreOf, type Sheet } from '#shared/rulesets/sons-of-freedom/sheet.ts';
  import ScoreField from '#client/features/editor/ScoreField.svelte';
  import Scores from '#client/features/editor/Scores.svelte';
  import Section from '#client/features/editor/Section.svelte';
  import WordField from '#client/features/editor/WordField.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import { type House, listed } from '#shared/house/house.ts';
  import type { Entry } from '#shared/rulesets/sons-of-freedom/schemas.ts';
  import { usualLimits } from '#shared/rulesets/sons-of-freedom/warnings.ts';
  import HousePicker from '#client/features/editor/HousePicker.svelte';
  import { entryText } from '../rules/effects.ts';
  import Adjustments from './Adjustments.svelte';

  let { sheet = $bindable(), house }: { sheet: Sheet; house: House<Entry> } = $props();

  const {
    points = usualLimits.points,
    highest = usualLimits.highest,
    adjustment = usualLimits.adjustment,
  } = $derived(house.limits);
  const spent = $derived(pointsSpent(sheet));
  const left = $derived(points - spent);

  function take({ name, adjustments }: Entry & { kind: 'occupation' }): void {
    sheet.occupation = name;
    sheet.adjustments = { ...adjustments };
  }
</script>

<Section title={t('group.attributes')}>
  {#snippet note()}
    <span class={['chip', { problem: left < 0, done: left === 0 }]} role="status">
      {t('d6.editor.points', { spent, points })}
      {#if left !== 0}· {t(left > 0 ? 'd6.editor.left' : 'd6.editor.over', { count: Math.abs(left) })}{/if}
    </span>
  {/snippet}
  <p class="hint">{t('d6.editor.usual', { least: fewestPoints, most: Math.min(mostPoints, highest) })}</p>
  <Scores>
    {#each attributes as id (id)}
      {const total = $derived(sheet.adjustments[id] ? ` · ${t('d6.editor.total', { total: scoreOf(sheet, id) })}` : '')}
      <ScoreField
        term={id}
        label={t(`attribute.${id}`)}
        purpose={t(`d6.editor.purpose.${id}`) + total}
        bind:value={sheet.attributes[id]}
      />
    {/each}
  </Scores>
</Section>

<Section title={t('d6.editor.occupation')}>
  <HousePicker entries={listed(house, 'occupation')} textOf={(entry) => entryText(t, entry)} onpick={take} />
  <WordField
    label={t('d6.editor.occupation.name')}
    placeholder={t('d6.editor.occupation.example')}
    bind:value={sheet.occupation}
  />
  <p class="hint">{t('d6.editor.occupation.hint', { points, most: adjustment })}</p>
  <Adjustments bind:adjustments={sheet.adjustments} />
</Section>

<style>
  .done {
    color: var(--verified);
  }
</style>
