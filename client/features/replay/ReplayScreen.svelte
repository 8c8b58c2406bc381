<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import Lazy from '#client/ui/Lazy.svelte';
  import type { LogEntry } from '#shared/table/journal.ts';
  import { undoneIn } from '#shared/table/undone.ts';
  import { plainQuote } from '#shared/text/line.ts';
  import { lineFor } from '#shared/text/lines.ts';
  import { plain } from '#shared/text/translator.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import Arena from '../arena/Arena.svelte';
  import ClosingCard from '../arena/ClosingCard.svelte';
  import { reachBack } from '../arena/reach-back.svelte.ts';
  import ShowFrame from '../arena/ShowFrame.svelte';
  import WinChance from '../estimate/WinChance.svelte';
  import { withMapTexts } from '../map/load.svelte.ts';
  import { highlightOf } from '../stage/highlight.ts';
  import HighlightView from '../stage/HighlightView.svelte';
  import StagePanel from '../stage/StagePanel.svelte';
  import { moment } from './moment.svelte.ts';
  import { Playhead } from './playhead.svelte.ts';
  import type { Frame } from './reel.svelte.ts';
  import ReplayControls from './ReplayControls.svelte';

  let { frames, log, at, header }: { frames: Frame[]; log: LogEntry[]; at: number; header: Snippet } = $props();
  const playhead = untrack(() => new Playhead(frames, at));
  const { connection, rules } = useTable();
  const mostLines = 4;
  const mostChecked = 5000;

  reachBack(connection, () => (connection.log.entries.length < mostChecked ? (frames[0]?.seq ?? 0) : Infinity));

  const frame = $derived(frames[playhead.index]);
  // The dice check vouches for the table's own log, so its entries stand in for the replay's wherever it has them.
  const checked = $derived(new Map(connection.log.entries.map((entry) => [entry.seq, entry])));
  const entries = $derived(
    log.filter(({ seq }) => seq <= (frame?.seq ?? 0)).map((each) => checked.get(each.seq) ?? each),
  );
  const isUndone = $derived(undoneIn(entries));
  const highlight = $derived(highlightOf(rules, entries, isUndone, frame?.view.fight.prompts[0]?.exchange));
  const caption = $derived(
    (frame?.events ?? []).slice(0, mostLines).map((event) => {
      const line = lineFor(t, event);
      // The stage already has the narration of a roll.
      return plain(line.title) + (line.quote && !('roll' in event) ? ` “${plainQuote(line)}”` : '');
    }),
  );

  $effect(() => {
    if (frame) moment.standAt(frame.seq);
  });

  function share(seq: number): void {
    playhead.seek(playhead.index);
    void openDialog(() => import('./MomentDialog.svelte'), { seq });
  }
</script>

{#if frame}
  {const { view, seq } = $derived(frame)}
  <ShowFrame {header}>
    <Arena fight={view.fight}>
      {#if view.fight.phase === 'over'}<ClosingCard began={view.fight.began ?? 0} {entries} />{/if}
      {#if view.fight.map}
        <Lazy
          load={() => withMapTexts(import('../map/MapStage.svelte'))}
          props={{ fight: view.fight, map: view.fight.map, entries, highlight }}
        />
      {:else}
        <StagePanel>
          {#if highlight}<HighlightView {highlight} />{:else}<h2 class="legible">{t('empty.fighting')}</h2>{/if}
        </StagePanel>{/if}
    </Arena>
    {#snippet footer()}
      <WinChance {view} log={{ entries, isUndone }} />
      <div class="waiting panel"><p role="status">{caption.join(' · ')}</p></div>
      <ReplayControls {playhead} onshare={() => share(seq)} />
    {/snippet}
  </ShowFrame>
{/if}

<style>
  h2 {
    justify-self: center;
    text-align: center;
  }
  .waiting {
    min-height: 46px;
    align-content: center;
    padding: 0 14px;
    font-weight: 600;
  }
</style>
