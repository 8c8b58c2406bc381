<script lang="ts">
  import type { SheetProblem } from '#shared/reading/report.ts';
  import { choiceText, problemText } from '#shared/sheets/read.ts';
  import { capitalised } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Pill from '#client/ui/Pill.svelte';

  interface Props {
    problems: SheetProblem[];
    onanswer(question: string, value: string): void;
    onshow(line: number): void;
  }

  let { problems, onanswer, onshow }: Props = $props();
  const id = $props.id();

  /** The rest come into view as these are mended. */
  const mostShown = 50;
  const pressing = $derived(problems.filter(({ blocking, question }) => blocking || question));
  const deferred = $derived(new Set(pressing.filter(({ blocking }) => blocking).slice(mostShown)));
  const shown = $derived(pressing.filter((problem) => !deferred.has(problem)));
  const notes = $derived(problems.filter(({ blocking, question }) => !blocking && !question));
</script>

{#each shown as problem, index (index)}
  {const { line, blocking, question } = $derived(problem)}
  <fieldset class={['notice stack tight', { blocking }]} aria-labelledby="{id}-{index}">
    <p id="{id}-{index}">{problemText(t, problem)}</p>
    <div class="row">
      {#each question?.choices ?? [] as choice, place (place)}
        <Pill
          choice={{ value: choice.value, label: capitalised(choiceText(t, choice)) }}
          type="radio"
          name="{id}-{index}"
          checked={question?.answer === choice.value}
          onchange={() => question && onanswer(question.id, choice.value)}
        />
      {/each}
      {#if line && blocking}
        <button type="button" class="button quiet" onclick={() => onshow(line)}>{t('import.showLine')}</button>
      {/if}
    </div>
  </fieldset>
{/each}
{#if notes.length > 0}
  <details open={notes.length <= 3}>
    <summary>{t('import.notes', { count: notes.length })}</summary>
    <ul class="hint stack tight">
      {#each notes as note, index (index)}<li>{problemText(t, note)}</li>{/each}
    </ul>
  </details>
{/if}

<style>
  fieldset {
    padding: 10px 12px;
    border-left: 3px solid var(--verified);
  }
  .blocking {
    border-left-color: var(--danger);
  }
</style>
