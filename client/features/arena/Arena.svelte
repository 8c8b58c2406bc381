<!--
  Its parent is a column, and the container named `arena`. That parent's height must not depend on what it holds, or
  the browser restyles the whole arena each time that it measures.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FightView } from '#shared/encounter/model.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Corner from './Corner.svelte';
  import FighterName from '../fighters/FighterName.svelte';
  import { packingOf } from './packing.ts';
  import TeamBoard from './TeamBoard.svelte';
  import { teamsOf } from './teams.ts';
  import TurnOrder from './TurnOrder.svelte';

  interface Props {
    /** It is passed in because a replay shows one that is not the table's present. */
    fight: FightView;
    /** The stage. */
    children: Snippet;
    canScroll?: boolean;
  }

  let { fight, children, canScroll = true }: Props = $props();
  const { Budget } = useTable().ui;

  const teams = $derived(teamsOf(fight));
  const duel = $derived(teams.length <= 2 && teams.every(({ members }) => members.length === 1));
</script>

<div class={['arena', { duel, groups: !duel, mapped: fight.map }]}>
  {#each ['left', 'right'] as wing, place (wing)}
    {const here = $derived(teams.filter((_, index) => index % 2 === place))}
    {const packing = $derived(packingOf(here, canScroll))}
    <div class={['wing', { shared: here.length > 1 }]} style:grid-area={wing}>
      {#each here as team (team.side)}
        {#if duel && team.members[0]}
          <Corner fighter={team.members[0]} {fight} mirrored={wing === 'right'} />
        {:else}
          <TeamBoard {team} {fight} {...packing} />
        {/if}
      {/each}
    </div>
  {/each}
  <div class="middle">
    {#if fight.round > 0}
      <p class="round plate">
        <span class="eyebrow">{t('show.round')}</span> <span class="number">{fight.round}</span>
      </p>
    {/if}
    {#if !duel && fight.phase === 'fighting'}<TurnOrder {fight} />{/if}
  </div>
  <div class="centre stack">
    <div class="stages">{@render children()}</div>
    {#if Budget && fight.turn}
      <div class="budget panel">
        <strong class="clip"><FighterName name={fight.fighters[fight.turn.fighter]?.name ?? ''} /></strong>
        <Budget turn={fight.turn} />
      </div>
    {/if}
  </div>
</div>

<style>
  .arena {
    display: grid;
    flex: 1 0 auto;
    grid-template: 'middle middle' auto 'left right' auto 'centre centre' 1fr / minmax(0, 1fr) minmax(0, 1fr);
    gap: clamp(8px, 1.4cqi, 20px) 14px;
  }
  .wing {
    display: flex;
    flex-direction: column;
    gap: 14px;
  }
  .shared {
    gap: 6px;
  }
  .middle {
    display: flex;
    flex-direction: column;
    grid-area: middle;
    align-items: center;
    gap: 6px;
  }
  .round {
    display: flex;
    align-items: baseline;
    gap: 0 8px;
    white-space: nowrap;
  }
  .round .number {
    font-size: clamp(1.25rem, 3.4cqi, 3.25rem);
    line-height: 1.1;
  }
  .centre {
    grid-area: centre;
  }
  .stages {
    --map-height: min(230px, 55dvh);
    --face-off: none;
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 460px), 1fr));
    gap: 12px;
  }
  .budget {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: 2px 24px;
    padding: 8px 14px;
  }
  @container arena (max-width: 900px) {
    .groups .wing {
      gap: 6px;
      max-height: 25dvh;
    }
    .groups .shared {
      max-height: max(25dvh, 150px);
    }
  }
  @container arena (max-width: 640px) {
    .middle {
      flex-direction: row;
      justify-content: center;
      gap: 10px;
    }
    .budget {
      order: -1;
      padding-block: 4px 2px;
    }
    .budget :global(.eyebrow) {
      font-size: 0.6875rem;
      letter-spacing: 0;
    }
    .budget > strong,
    .budget :global(div.budget > .full) {
      display: none;
    }
  }
  /* On a phone a map comes first, and the sides are a scroll away. Its tokens show who is hurt. */
  @container arena (max-width: 640px) {
    .groups.mapped {
      grid-template: 'middle middle' auto 'centre centre' 1fr 'left right' auto / minmax(0, 1fr) minmax(0, 1fr);
    }
    .groups.mapped .stages {
      --map-height: max(230px, 100dvh - 365px);
    }
  }
  @container arena (min-width: 641px) {
    .duel {
      grid-template: 'left middle right' auto 'centre centre centre' 1fr / minmax(0, 1fr) 11.5cqi minmax(0, 1fr);
    }
    .duel .round {
      flex-direction: column;
      align-items: center;
      margin-top: 1cqi;
    }
    .budget {
      grid-template-columns: fit-content(25%) minmax(0, 1fr);
    }
  }
  @container arena (min-width: 901px) {
    .groups {
      grid-template: 'left middle right' auto 'left centre right' 1fr / 22cqi minmax(0, 1fr) 22cqi;
    }
    /* However many they are, the stage sets the height. */
    .groups .wing {
      contain: size;
    }
  }
  /* A phone held sideways has room for one band, so the stage stands in it, between the fighters. */
  @media (max-height: 500px) and (orientation: landscape) {
    .arena.arena {
      grid-template: 'left centre right' 1fr 'left middle right' auto / 23cqi minmax(0, 1fr) 23cqi;
      gap: 6px 10px;
    }
    .arena .wing {
      position: sticky;
      top: 0;
      align-self: start;
    }
    .groups.arena .wing {
      max-height: calc(100dvh - 140px);
      contain: none;
    }
    .arena .budget {
      order: 0;
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
