<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FightView } from '#shared/encounter/model.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Corner from './Corner.svelte';
  import TeamBoard from './TeamBoard.svelte';
  import { teamsOf } from './teams.ts';
  import TurnOrder from './TurnOrder.svelte';

  /** `children` is the stage. The fight is passed in because a replay shows one that is not the table's present. */
  let { fight, children }: { fight: FightView; children: Snippet } = $props();
  const { Budget } = useTable().ui;

  const teams = $derived(teamsOf(fight));
  const duel = $derived(teams.length <= 2 && teams.every(({ members }) => members.length === 1));
</script>

<div class="frame">
  <div class={['arena', { duel, groups: !duel }]}>
    {#each ['left', 'right'] as wing, place (wing)}
      <div class="wing" style:grid-area={wing}>
        {#each teams.filter((_, index) => index % 2 === place) as team (team.side)}
          {#if duel && team.members[0]}
            <Corner fighter={team.members[0]} {fight} mirrored={wing === 'right'} />
          {:else}
            <TeamBoard {team} {fight} />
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
          <strong class="clip">{fight.fighters[fight.turn.fighter]?.name}</strong>
          <Budget turn={fight.turn} />
        </div>
      {/if}
    </div>
  </div>
</div>

<style>
  .frame {
    container: arena / inline-size;
    display: grid;
    flex: 1 0 auto;
  }
  .arena {
    display: grid;
    grid-template: 'middle middle' auto 'left right' auto 'centre centre' 1fr / minmax(0, 1fr) minmax(0, 1fr);
    gap: clamp(8px, 1.4cqi, 20px) 14px;
  }
  .wing {
    display: flex;
    flex-direction: column;
    gap: 14px;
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
</style>
