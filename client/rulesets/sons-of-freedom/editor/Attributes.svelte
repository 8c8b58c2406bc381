<script lang="ts">
  import {
    attributePoints,
    fewestPoints,
    mostAdjustment,
    mostPoints,
  } from '#shared/rulesets/sons-of-freedom/constants.ts';
  import { attributes, pointsSpent, scoreOf, type Sheet } from '#shared/rulesets/sons-of-freedom/sheet.ts';
  import ScoreField from '#client/features/editor/ScoreField.svelte';
  import Scores from '#client/features/editor/Scores.svelte';
  import Section from '#client/features/editor/Section.svelte';
  import WordField from '#client/features/editor/WordField.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';

  let { sheet = $bindable() }: { sheet: Sheet } = $props();

  const spent = $derived(pointsSpent(sheet));
  const left = $derived(attributePoints - spent);
</script>

<Section title={t('group.attributes')}>
  {#snippet note()}
    <span class={['chip', { problem: left < 0, done: left === 0 }]} role="status">
      {t('d6.editor.points', { spent, points: attributePoints })}
      {#if left !== 0}· {t(left > 0 ? 'd6.editor.left' : 'd6.editor.over', { count: Math.abs(left) })}{/if}
    </span>
  {/snippet}
  <p class="hint">{t('d6.editor.usual', { least: fewestPoints, most: mostPoints })}</p>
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
  <WordField
    label={t('d6.editor.occupation.name')}
    placeholder={t('d6.editor.occupation.example')}
    bind:value={sheet.occupation}
  />
  <p class="hint">{t('d6.editor.occupation.hint', { points: attributePoints, most: mostAdjustment })}</p>
  <div class="row">
    {#each attributes as id (id)}
      <NumberField
        label={t('d6.editor.adjustment', { attribute: t(`term.${id}`) })}
        bind:value={sheet.adjustments[id]}
      />
    {/each}
  </div>
</Section>

<style>
  .done {
    color: var(--verified);
  }
</style>
