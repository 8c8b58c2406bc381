<script lang="ts">
  import type { SheetProblem } from '#shared/reading/report.ts';
  import type { Mark } from '#shared/sheets/marks.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import type { Importing } from './importing.svelte.ts';
  import MarkedPart from './MarkedPart.svelte';
  import PartChoices from './PartChoices.svelte';
  import Problems from './Problems.svelte';
  import { rowsOf } from './rows.ts';

  interface Props {
    marks: Mark[];
    problems: SheetProblem[];
    importing: Importing;
    onshow(line: number): void;
  }

  let { marks, problems, importing, onshow }: Props = $props();

  const page = 80;
  let most = $state(page);
  let unfolded = $state.raw<number[]>([]);
  let chosen = $state<string>();
  let list = $state<HTMLElement>();

  const all = $derived(rowsOf(marks, problems));
  const rows = $derived(all.filter(({ foldedUnder }) => foldedUnder === undefined || unfolded.includes(foldedUnder)));
  const firstOpen = $derived(rows.findIndex((row) => row.problems.some(({ blocking }) => blocking)));
  const shown = $derived(
    rows.filter((_row, index) => index < most || (index >= firstOpen - 5 && index < firstOpen + 5)),
  );
  const asked = $derived(new Set(problems.flatMap(({ blocking, part }) => (blocking && part) || [])));

  /** Escape closes the choices first, and only then the dialog. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || chosen === undefined) return;
    event.preventDefault();
    list?.querySelector<HTMLElement>('[aria-expanded=true]')?.focus();
    chosen = undefined;
  }

  function unfold(line: number, { currentTarget }: { currentTarget: HTMLElement }): void {
    currentTarget.parentElement?.querySelector('button')?.focus({ preventScroll: true });
    unfolded = [...unfolded, line];
  }
</script>

<svelte:window {onkeydown} />

<ul bind:this={list} class="stack tight" aria-label={t('import.post')}>
  {#each shown as row (row.line)}
    {const picked = $derived(row.marks.find(({ id }) => id === chosen))}
    {const folded = $derived(
      unfolded.includes(row.line) ? 0 : all.filter(({ foldedUnder }) => foldedUnder === row.line).length,
    )}
    <li class="stack tight">
      <div class="parts">
        {#each row.marks.slice(0, most) as mark, index (index)}
          <MarkedPart
            {mark}
            asked={asked.has(mark.id)}
            open={mark === picked}
            onclick={() => (chosen = mark === picked ? undefined : mark.id)}
          />
        {/each}
      </div>
      {#if picked}<PartChoices mark={picked} {importing} ondone={() => (chosen = undefined)} />{/if}
      <Problems problems={row.problems} {importing} {onshow} />
      {#if folded > 0}
        <button type="button" class="button quiet" onclick={(event) => unfold(row.line, event)}>
          {t('import.moreStory', { count: folded })}
        </button>
      {/if}
    </li>
  {/each}
</ul>
{#if shown.length < rows.length}
  <button type="button" class="button" onclick={() => (most += page)}>
    {t('import.more', { count: Math.min(page, rows.length - shown.length) })}
  </button>
{/if}

<style>
  ul {
    gap: 4px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .parts {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
</style>
