<script lang="ts">
  import { checkText, modifierSpans } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Spans from '#client/ui/Spans.svelte';
  import { previewTest } from './roll.ts';

  const table = useTable();
</script>

{#each table.view.asks.filter(({ fighter }) => table.controls(fighter)) as ask (ask.number)}
  {const preview = $derived(previewTest(table, ask.fighter, ask.check))}
  <div class="panel row">
    <p class="grow">
      <strong>{table.nameOf(ask.fighter)}{preview.ok ? ` · ${checkText(t, preview.labels)}` : ''}</strong>
      <span class="hint">
        {#if preview.ok}d{preview.sides}<Spans spans={modifierSpans(t, preview.modifiers)} />{/if}
        {ask.difficulty === undefined ? '' : t('detail.difficulty', { difficulty: ask.difficulty })}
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
      class={['button', { primary: table.isMine(ask) }]}
      onclick={() => table.answer(ask, { type: 'answerTest' })}
    >
      {t('test.roll')}
    </button>
  </div>
{/each}

<style>
  div {
    padding: 8px 8px 8px 14px;
  }
  .hint {
    display: block;
  }
</style>
