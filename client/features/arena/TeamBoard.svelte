<script lang="ts">
  import type { FightView } from '#shared/encounter/model.ts';
  import { sideText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { NearRows } from '#client/ui/near-rows.svelte.ts';
  import { sideColour } from '#client/ui/sides.ts';
  import Avatar from '../fighters/Avatar.svelte';
  import ConditionChips from '../fighters/ConditionChips.svelte';
  import HealthBar from '../fighters/HealthBar.svelte';
  import { vitalsOf } from '../fighters/status.ts';
  import FighterName from '../fighters/FighterName.svelte';
  import type { Packing } from './packing.ts';
  import type { Team } from './teams.ts';

  let { team, fight, columns = 0, bare = false }: { team: Team; fight: FightView } & Packing = $props();
  const { rules } = useTable();
  const mostColumns = { figures: 1, names: 3 };

  const standing = $derived(team.members.filter(({ out }) => !out));
  const listed = $derived([...standing, ...team.members.filter(({ out }) => out)]);
  const actor = $derived(fight.turn?.fighter);
  const near = new NearRows(() => listed.length);

  /** Scrolls the list alone, and never the page under a reader's thumb. */
  function bringIntoView(item: HTMLElement): void {
    item.parentElement?.scrollTo({ top: item.offsetTop - item.offsetHeight / 2 });
  }
</script>

<section
  class={['team plate', { dense: columns > 0, split: columns > 1 }]}
  style:--columns={columns || 1}
  aria-label={sideText(t, team.side)}
>
  <div class="row head" style:border-color={sideColour(team.side)}>
    <h2 class="clip" style:color={sideColour(team.side)}>{sideText(t, team.side)}</h2>
    <span class="hint">{t('show.standing', { standing: standing.length, all: team.members.length })}</span>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <ul tabindex="0" {@attach near.scroller}>
    {#each listed as fighter, index (fighter.id)}
      {const acting = $derived(actor === fighter.id)}
      {const drawn = $derived(acting || near.has(fighter.id, index))}
      <li
        class={drawn ? ['panel', { acting, out: fighter.out }] : 'far'}
        aria-current={acting}
        data-blows={fighter.id}
        data-row={fighter.id}
        {@attach near.row}
        {@attach acting && bringIntoView}
      >
        {#if drawn}
          {const vitals = $derived(vitalsOf(rules, fighter))}
          <Avatar {fighter} />
          <div class="grow facts">
            <div class={['row figures', { 'visually-hidden': columns > mostColumns.names }]}>
              <strong class="clip"><FighterName name={fighter.name} /></strong>
              <span class={['hint', { 'visually-hidden': columns > mostColumns.figures }]}>{vitals.text}</span>
            </div>
            <HealthBar {vitals} side={fighter.side} />
            {#if !bare}<div class="row chips"><ConditionChips {fighter} {fight} /></div>{/if}
          </div>
        {:else}{fighter.name}{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  .team {
    --avatar-size: clamp(32px, 3.1vw, 52px);
    --bar-height: clamp(7px, 0.75vw, 12px);
    --row-padding: clamp(5px, 0.75vw, 12px);
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
  }
  .head,
  .figures {
    align-items: baseline;
    justify-content: space-between;
    gap: 0 8px;
  }
  .head {
    padding-bottom: 4px;
    border-bottom: 2px solid;
  }
  h2 {
    font-size: clamp(1rem, 2.2cqi, 2rem);
  }
  ul {
    position: relative;
    overflow-y: auto;
  }
  /* Only where it is needed, since a grid measures all its rows whenever one changes. */
  .split ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    align-content: flex-start;
    gap: 2px;
    grid-auto-rows: max-content;
  }
  .team:not(.split) li + li {
    margin-top: var(--row-gap, 6px);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--row-space, 10px);
    padding: var(--row-padding) var(--row-space, 10px);
  }
  .far {
    height: var(--row-height, calc(var(--avatar-size) + 2 * var(--row-padding) + 2px));
    overflow: hidden;
  }
  li :global(.avatar) {
    display: var(--avatar-display, grid);
  }
  .facts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .chips {
    gap: 4px;
  }
  @supports selector(:has(*)) {
    .chips:not(:has(:global(*))) {
      display: none;
    }
  }
  .acting {
    border-color: var(--move);
    background: var(--raised);
  }
  .out {
    background: none;
    color: var(--dim);
  }
  .dense {
    --avatar-display: none;
    --bar-height: 6px;
    --plate-padding: 6px 10px;
    --row-gap: 2px;
    gap: 4px;
    font-size: 0.8125rem;
    line-height: 1.25;
  }
  .dense h2 {
    font-size: 1rem;
  }
  .dense .head {
    flex-wrap: nowrap;
    padding-bottom: 1px;
    white-space: nowrap;
  }
  .dense li {
    padding: 2px calc(6px / var(--columns)) 3px;
    border-radius: 6px;
  }
  .dense .far {
    height: var(--row-height, 31px);
  }
  .dense .facts {
    gap: 1px;
  }
  .dense .figures {
    flex-wrap: nowrap;
    white-space: nowrap;
  }
  @container arena (max-width: 900px) {
    ul {
      --avatar-size: 26px;
      --row-space: 6px;
      font-size: 0.8125rem;
    }
  }
</style>
