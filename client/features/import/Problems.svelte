<script lang="ts">
  import type { SheetProblem } from '#shared/reading/report.ts';
  import { choiceText, problemText } from '#shared/sheets/problems.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Pill from '#client/ui/Pill.svelte';
  import type { Importing } from './importing.svelte.ts';

  interface Props {
    problems: SheetProblem[];
    importing: Importing;
    onshow(line: number): void;
  }

  let { problems, importing, onshow }: Props = $props();
  const id = $props.id();

  /** The rest come into view as these are mended. */
  const mostShown = 50;
  const pressing = $derived(problems.filter(({ key }) => key !== 'left-out'));
  const deferred = $derived(new Set(pressing.filter(({ blocking }) => blocking).slice(mostShown)));
  const shown = $derived(pressing.filter((problem) => !deferred.has(problem)));
  const notes = $derived(problems.filter(({ key }) => key === 'left-out'));
</script>

{#each shown as problem, index (index)}
  {const { line, part, blocking, question } = $derived(problem)}
  <fieldset
    class={['notice stack tight', { blocking, answered: question && !blocking }]}
    aria-labelledby="{id}-{index}"
  >
    <p id="{id}-{index}">{problemText(t, { ...problem, line: part ? undefined : line })}</p>
    <div class="row">
      {#each question?.choices ?? [] as choice, place (place)}
        <Pill
          choice={{ value: choice.value, label: capitalised(choiceText(t, choice)) }}
          type="radio"
          name="{id}-{index}"
          checked={question?.answer === choice.value}
          onchange={() => question && importing.answer(question.id, choice.value)}
        />
      {/each}
      {#if line && (question ? question.choices.every(({ key }) => !key) : blocking)}
        <button type="button" class="button quiet" onclick={() => onshow(line)}>{t('import.showLine')}</button>
      {/if}
    </div>
  </fieldset>
{/each}
{#if notes.length > 0}
  <details open={notes.length <= 3}>
    <summary>{t('import.notes', { count: notes.length })}</summary>
    <ul class="hint stack tight">
      {#each notes.slice(0, 4 * mostShown) as note, index (index)}<li>{problemText(t, note)}</li>{/each}
    </ul>
  </details>
{/if}

<style>
  fieldset {
    padding: 10px 12px;
    border-left: 3px solid var(--move);
  }
  .answered {
    border-left-color: var(--verified);
  }
  .blocking {
    border-left-color: var(--danger);
  }
</style>
