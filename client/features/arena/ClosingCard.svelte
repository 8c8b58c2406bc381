<script lang="ts">
  import { fightIn } from '#shared/table/fights.ts';
  import type { LogEntry } from '#shared/table/journal.ts';
  import { type FighterSummary, summaryOf } from '#shared/table/summary.ts';
  import { publicFingerprint } from '#client/connection/fingerprint.svelte.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Lazy from '#client/ui/Lazy.svelte';
  import { winnersText } from '../fighters/winners.ts';
  import { rulingText } from '../prompt/waiting.ts';
  import { withRankedTexts } from '../ranked/load.ts';
  import ScoreTable from './ScoreTable.svelte';

  interface Props {
    began: number;
    /** Given once they reach back to the fight's start. The card tells nothing but what is in them. */
    entries?: LogEntry[];
    /** For a stream, where nobody can scroll: short rows, in two columns when there are many. */
    wide?: boolean;
  }

  let { began, entries, wide = false }: Props = $props();
  const table = useTable();
  const room = { column: 6, card: 20, letters: 30 };

  const fight = $derived(entries && fightIn(entries, began));
  const summary = $derived(entries && summaryOf(entries, began));
  const fingerprint = publicFingerprint(
    table.connection,
    () => fight,
    () => (table.isGm ? undefined : entries),
  );

  /** In a crowd, those who dealt the most damage get the rows. */
  function columnsOf(fighters: FighterSummary[]): FighterSummary[][] {
    if (!wide || fighters.length <= room.column) return [fighters];
    const best = fighters.toSorted((a, b) => b.dealt.known - a.dealt.known).slice(0, room.card);
    const shown = fighters.filter((each) => best.includes(each));
    const half = Math.ceil(shown.length / 2);
    return [shown.slice(0, half), shown.slice(half)];
  }
</script>

<section class={['panel stack', { wide }]} aria-label={t('closing.title')}>
  {#if fight?.ending && summary}
    {const { fighters, undos, overrules } = $derived(summary)}
    {const hasCriticals = $derived(fighters.some(({ criticals }) => criticals > 0))}
    {const winner = $derived(winnersText(fight.ending.event))}
    <div>
      <p class="eyebrow">{t('closing.rounds', { rounds: fight.ending.event.rounds })}</p>
      <h2 class={{ long: winner.length > room.letters, overruled: rulingText(table) }}>
        {winner ? t('closing.winner', { winner }) : t('closing.noWinner')}
      </h2>
    </div>
    {#if table.view.duel?.result}
      <Lazy
        load={() => withRankedTexts(import('../ranked/ResultNote.svelte'))}
        props={{ result: table.view.duel.result }}
      />
    {/if}
    {#if fighters.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <div class="figures" tabindex="0">
        {#each columnsOf(fighters) as column, index (index)}<ScoreTable
            fighters={column}
            brief={wide}
            {hasCriticals}
          />{/each}
      </div>
      {#if !wide}
        <p class="hint">{t('closing.luck.hint')}</p>
      {:else if fighters.length > room.card}
        <p class="hint">{t('show.others', { others: fighters.length - room.card })}</p>
      {/if}
    {/if}
    <p class="row">
      <span class="chip">{t('closing.undos', { count: undos })}</span>
      <span class="chip">{t('closing.overrules', { count: overrules })}</span>
    </p>
    <p class="hint">
      {t('closing.fingerprint', { from: fight.from, to: fight.to })}
      <code>{fingerprint() ?? '…'}</code>
      {#if !wide}{t('closing.fingerprint.hint')}{/if}
    </p>
  {:else}
    <p class="hint" role="status">{t('closing.loading')}</p>
  {/if}
</section>

<style>
  section {
    justify-content: center;
    padding: 16px 12px;
    border-color: color-mix(in srgb, var(--move) 60%, transparent);
    background: radial-gradient(ellipse at top, color-mix(in srgb, var(--amber) 12%, var(--panel)), var(--panel) 70%);
    text-align: center;
  }
  h2 {
    color: var(--move);
    font-size: clamp(1.5rem, 2.6vw, 2.5rem);
  }
  .long {
    font-size: clamp(1.125rem, 1.8vw, 1.75rem);
  }
  .overruled {
    color: var(--dim);
    text-decoration: line-through;
  }
  .figures {
    position: relative;
    max-height: 60dvh;
    overflow-y: auto;
  }
  .row {
    justify-content: center;
  }
  code {
    display: block;
    color: var(--text);
    font:
      600 1rem ui-monospace,
      monospace;
    user-select: all;
  }
  .wide {
    gap: 8px;
    padding-block: 10px;
  }
  .wide .figures {
    display: flex;
    align-items: start;
    gap: 16px;
    max-height: none;
  }
  .wide code {
    display: inline;
  }
</style>
