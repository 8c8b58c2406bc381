<script lang="ts">
  import { attributePoints } from '#shared/rulesets/sons-of-freedom/constants.ts';
  import { attributes, pointsSpent, scoreOf, type Sheet } from '#shared/rulesets/sons-of-freedom/sheet.ts';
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
  <div class="scores">
    {#each attributes as id (id)}
      <div class="row">
        <span class="grow">
          {t(`attribute.${id}`)}
          {#if sheet.adjustments[id]}<span class="hint">
              {t('d6.editor.total', { total: scoreOf(sheet, id) })}
            </span>{/if}
        </span>
        <NumberField label={t(`attribute.${id}`)} hideLabel bind:value={sheet.attributes[id]} />
      </div>
    {/each}
  </div>
</Section>

<Section title={t('d6.editor.occupation')}>
  <WordField
    label={t('d6.editor.occupation.name')}
    placeholder={t('d6.editor.occupation.example')}
    bind:value={sheet.occupation}
  />
  <p class="hint">{t('d6.editor.occupation.hint', { points: attributePoints })}</p>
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
  .scores {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(280px, 1fr));
    gap: 6px 32px;
  }
  .grow .hint {
    display: block;
  }
  .done {
    color: var(--verified);
  }
</style>
