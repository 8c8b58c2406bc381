<script lang="ts">
  import { facesOf } from '#shared/dice/odds.ts';
  import { sum } from '#shared/encounter/rolls.ts';
  import { checkText, modifierSpans } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Spans from '#client/ui/Spans.svelte';
  import { holdOnChange } from '#client/ui/taps.ts';
  import { percent } from '../prompt/odds.ts';
  import { previewTest, type TestPreview } from './roll.ts';

  const table = useTable();

  function chanceText({ sides, modifiers }: TestPreview, difficulty?: number): string {
    if (difficulty === undefined) return '';
    const succeeds = (face: number): boolean =>
      table.rules.judgeTest(face + sum(modifiers), difficulty).outcome === 'success';
    return percent(facesOf(sides).filter(succeeds).length / sides);
  }
</script>

{#each table.view.asks.filter(({ fighter }) => table.controls(fighter)) as ask (ask.number)}
  {const preview = $derived(previewTest(table, ask.fighter, ask.check))}
  {const isMine = $derived(table.isMine(ask))}
  <div class={['panel row', { others: !isMine }]} {@attach holdOnChange(() => ask.number)}>
    <p class="grow">
      <strong>{table.nameOf(ask.fighter)}{preview.ok ? ` · ${checkText(t, preview.labels)}` : ''}</strong>
      <span class="hint">
        {#if preview.ok}d{preview.sides}<Spans spans={modifierSpans(t, preview.modifiers)} />{/if}
        {ask.difficulty === undefined ? '' : t('detail.difficulty', { difficulty: ask.difficulty })}
        {ask.rival ? t('test.opposedBy', { name: table.nameOf(ask.rival.fighter) }) : ''}
        {ask.visibility === 'public' ? '' : ` · ${t(`visibility.${ask.visibility}`)}`}
      </span>
    </p>
    {#if table.isGm}
      <button type="button" class="button quiet" onclick={() => table.answer(ask, { type: 'cancelTest' })}>
        {t('common.cancel')}
      </button>
    {/if}
    <button
      type="button"
      class={['button', { primary: isMine }]}
      onclick={() => table.answer(ask, { type: 'answerTest' })}
    >
      {[t('test.roll'), isMine && preview.ok && chanceText(preview, ask.difficulty)].filter(Boolean).join(' · ')}
    </button>
  </div>
{/each}

<style>
  div {
    padding: 8px 8px 8px 14px;
  }
  /* On a phone the buttons go under the sum, and not beside it. */
  p {
    flex: 999 1 15em;
  }
  .button:last-child {
    flex-grow: 1;
  }
  .hint {
    display: block;
  }
  /* A GM waits for a whole group, so on a phone each takes one line. */
  @media (max-width: 600px), (max-height: 500px) {
    .others {
      flex-wrap: nowrap;
      gap: 4px;
      padding: 0 0 0 10px;
    }
    .others p {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .others .hint {
      display: none;
    }
    .others .button {
      flex: none;
      padding-inline: 10px;
    }
  }
</style>
