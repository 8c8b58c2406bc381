<script lang="ts">
  import type { FightView } from '#shared/encounter/model.ts';
  import type { Estimate } from '#shared/estimate/estimate.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { sideColour } from '#client/ui/sides.ts';
  import FighterName from '../fighters/FighterName.svelte';
  import { teamsOf } from '../arena/teams.ts';

  let { estimate, fight, working }: { estimate: Estimate; fight: FightView; working: boolean } = $props();

  const shares = $derived.by(() => {
    const wins = new Map(Object.entries(estimate.wins));
    const sides = teamsOf(fight)
      .filter(({ members }) => members.some(({ out }) => !out))
      .map(({ side, name }) => ({ name, colour: sideColour(side), share: (wins.get(side) ?? 0) / estimate.runs }));
    const rest = 1 - [...wins.values()].reduce((total, count) => total + count, 0) / estimate.runs;
    return rest < 0.01 ? sides : [...sides, { name: t('closing.noWinner'), colour: 'var(--dim)', share: rest }];
  });

  /** A sample proves nothing certain. */
  function percent(share: number): string {
    const rounded = Math.round(share * 100);
    return rounded === 0 ? '<1%' : rounded === 100 ? '>99%' : `${rounded}%`;
  }
</script>

<div
  class={['chance plate', { pair: shares.length === 2 }]}
  role="group"
  aria-label={t('estimate.label')}
  aria-busy={working}
>
  <span class="track" aria-hidden="true">
    {#each shares as { colour, share }, index (index)}
      <span style:width="{share * 100}%" style:background={colour}></span>
    {/each}
  </span>
  {#each shares as { name, colour, share }, index (index)}
    <span class="share number" style:color={colour}><FighterName {name} /> {percent(share)}</span>
  {/each}
  <span class="hint" title={t('estimate.method', { runs: estimate.runs })}>{t('estimate.label')}</span>
</div>

<style>
  .chance {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 10px;
  }
  .track {
    display: flex;
    flex: var(--chance-track, 1 0 100%);
    gap: 2px;
    height: 10px;
    margin: 4px 0;
    overflow: hidden;
    border-radius: 4px;
  }
  .track > span {
    transition: width 0.5s;
  }
  .share {
    display: flex;
    gap: 0.3em;
    max-width: 34%;
  }
  .pair .track {
    flex: 1 1 40px;
  }
  .pair .track + .share {
    order: -1;
  }
  @media (max-width: 640px) and (orientation: portrait) {
    .pair .hint {
      width: 100%;
      font-size: 0.75rem;
      text-align: center;
    }
  }
</style>
