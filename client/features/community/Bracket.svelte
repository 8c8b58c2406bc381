<!-- As many rounds side by side as there is room for, and buttons for the others. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { bracketPost, roundName } from '#shared/community/posts.ts';
  import type { BoutView, TournamentView } from '#shared/community/views.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Spans from '#client/ui/Spans.svelte';
  import BoutCard from './BoutCard.svelte';
  import { layOut, openingRound } from './bracket-layout.ts';
  import { useCommunity } from './community.svelte.ts';
  import { openPost } from './open.ts';
  import PageLink from './PageLink.svelte';

  /** `brief` keeps a large bracket to a few bouts, the viewer's own first. */
  let { tournament, brief = false }: { tournament: TournamentView; brief?: boolean } = $props();
  const community = useCommunity();
  const id = $props.id();
  const { rounds, champion, cancelled, entrants } = $derived(tournament);
  const [columnWidth, briefRows] = [220, 4];

  const isOwn = ({ corners }: BoutView): boolean =>
    corners.some((corner) => typeof corner === 'number' && entrants[corner]?.member === community.you?.id);

  let width = $state(0);
  let chosen = $state<number>();
  const fitting = $derived(Math.max(1, Math.min(rounds.length, Math.floor(width / columnWidth))));
  const first = $derived(Math.min(chosen ?? openingRound(rounds, isOwn), rounds.length - fitting));
  const whole = $derived(layOut(rounds.slice(first, first + fitting)));
  const isCut = $derived(brief && whole.flat().some(({ row }) => row >= briefRows));

  const columns = $derived(
    isCut
      ? whole.map((column) =>
          column
            .toSorted((a, b) => Number(isOwn(b.bout)) - Number(isOwn(a.bout)))
            .slice(0, briefRows)
            .map(({ bout }, row) => ({ bout, row, rows: 1 })),
        )
      : whole,
  );
</script>

<section class="panel box stack" aria-labelledby={id}>
  <div class="row head">
    <h2 {id} class="grow">
      {#if brief}<PageLink page={tournament.id}>{tournament.name}</PageLink>{:else}{tournament.name}{/if}
    </h2>
    <button
      type="button"
      class="button quiet small"
      onclick={() => openPost((markup) => bracketPost(t, markup, tournament))}
    >
      {t('export.open')}
    </button>
  </div>
  {#if champion}
    <p class="champion">
      <Trophy size={22} /><span>
        <Spans spans={t.spans('news.champion', { first: champion.name, tournament: tournament.name })} />
      </span>
    </p>
  {:else if cancelled}
    <p class="notice">{t('bracket.cancelled')}</p>
  {/if}
  {#if fitting < rounds.length}
    <div class="row fill">
      <button type="button" class="button small" disabled={first === 0} onclick={() => (chosen = first - 1)}>
        <ChevronLeft size={16} />{t('community.bracket.earlier')}
      </button>
      <button
        type="button"
        class="button small"
        disabled={first + fitting === rounds.length}
        onclick={() => (chosen = first + 1)}
      >
        {t('community.bracket.later')}<ChevronRight size={16} />
      </button>
    </div>
  {/if}
  <div class="rounds" style:--columns={fitting} bind:clientWidth={width}>
    {#each columns as column, index (first + index)}
      <h3 class="eyebrow" style:grid-area="1 / {index + 1}">{roundName(t, tournament, first + index)}</h3>
      {#each column as { bout, row, rows } (bout.number)}
        <div style:grid-area="{row + 2} / {index + 1} / span {rows}"><BoutCard {tournament} {bout} /></div>
      {/each}
    {/each}
  </div>
  {#if isCut}<PageLink page={tournament.id} class="button">{t('community.bracket.whole')}</PageLink>{/if}
</section>

<style>
  .head {
    margin: -8px -8px -8px 0;
  }
  h2 :global(a) {
    display: inline-block;
    padding-block: 11px;
    text-decoration: none;
  }
  .rounds {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 420px));
    align-items: center;
    gap: 10px 26px;
  }
  .champion {
    display: flex;
    align-items: center;
    gap: 10px;
    color: var(--move);
    font-size: 1.0625rem;
  }
</style>
