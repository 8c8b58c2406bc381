<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Gavel from '@lucide/svelte/icons/gavel';
  import { feeders } from '#shared/community/bracket.ts';
  import type { Contender } from '#shared/community/records.ts';
  import type { BoutView, TournamentView } from '#shared/community/views.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Avatar from '../fighters/Avatar.svelte';
  import { isBye } from './bracket-layout.ts';
  import { openBout } from './open.ts';
  import { outcomeText } from './phrases.ts';
  import TableLink from './TableLink.svelte';

  let { tournament, bout }: { tournament: TournamentView; bout: BoutView } = $props();
  const { table, winner, corners } = $derived(bout);

  const entrantIn = (corner: BoutView['corners'][number]): Contender | undefined =>
    typeof corner === 'number' ? tournament.entrants[corner] : undefined;
  const namesIn = (each?: BoutView): string[] => each?.corners.flatMap((corner) => entrantIn(corner)?.name ?? []) ?? [];

  const earlier = $derived.by(() => {
    const bouts = tournament.rounds.flat();
    return feeders({ entrants: tournament.entrants, bouts }, bout.number).map((number) => bouts[number]);
  });

  function openText(side: number): string {
    const [first, second] = namesIn(earlier[side]);
    return second ? t('community.bout.either', { first, second }) : t('bracket.open');
  }

  const isLive = $derived(winner === undefined && table !== undefined);
  const isYours = $derived(isLive && table?.now?.calls.some(({ yours }) => yours));
  const line = $derived.by(() => {
    if (isLive) return `● ${t(isYours ? 'community.bout.yours' : 'community.bout.live')}`;
    if (winner !== undefined) return table ? outcomeText(table) : t('community.bout.walkover');
    const [first] = namesIn(earlier.find((each) => each && isBye(each)));
    return first
      ? t('bracket.bye', { first })
      : t(tournament.cancelled ? 'community.tournament.cancelled' : 'community.bout.later');
  });
  const name = $derived(namesIn(bout).join(' × '));
</script>

<div class={['bout tappable', { live: isLive, yours: isYours }]}>
  {#each corners as corner, side (side)}
    {const entrant = $derived(entrantIn(corner))}
    {const hasWon = $derived(winner !== undefined && corner === winner)}
    <p class={['corner', { dim: !entrant || (winner !== undefined && !hasWon) }]}>
      {#if entrant}<Avatar
          fighter={{
            id: entrant.character,
            name: entrant.name,
            colour: entrant.colour,
            side: hasWon ? 'A' : undefined,
          }}
        />{/if}
      <span class="grow clip">{entrant?.name ?? openText(side)}</span>
      {#if hasWon}<Check size={16} role="img" aria-label={t('community.bout.won')} />{/if}
    </p>
  {/each}
  <p class="foot hint">
    <span class="grow">
      {#if table?.watch || table?.seat}
        {const text = $derived(isLive ? line : `${line} · ${t('community.replay')}`)}
        <TableLink {table} aria-label="{text}: {name}">{text}</TableLink>
      {:else}{line}{/if}
    </span>
    {#if bout.mayDecide}
      <button
        type="button"
        class="button icon quiet"
        title={t('community.bout.decide')}
        aria-label="{t('community.bout.decide')}: {name}"
        onclick={() => openBout(tournament, bout)}
      >
        <Gavel size={18} />
      </button>
    {/if}
  </p>
</div>

<style>
  .bout {
    padding: 2px 10px 6px;
    border: 1px solid var(--tone, var(--line));
    border-radius: 10px;
    background: var(--raised);
    --avatar-size: 24px;
    --edge: var(--dim);
  }
  .live {
    --tone: var(--side-b);
  }
  .yours {
    --tone: var(--move);
  }
  .corner,
  .foot {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .corner {
    height: 35px;
  }
  .dim {
    color: var(--dim);
  }
  .foot {
    color: var(--tone, var(--dim));
  }
  button {
    margin: -14px -10px -10px 0;
  }
</style>
