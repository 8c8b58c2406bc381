<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { enemiesOf } from '#shared/encounter/fighters.ts';
  import { hasCover, inSight } from '#shared/map/sight.ts';
  import { canEnter, terrainAt, terrains } from '#shared/map/squares.ts';
  import { listText } from '#shared/text/phrases.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import NarrationBox from '../prompt/NarrationBox.svelte';
  import { percent } from '../prompt/odds.ts';
  import type { TurnPlan } from './turn-plan.svelte.ts';
  import type { Way } from '#shared/encounter/walks.ts';

  let { plan, cancel }: { plan: TurnPlan; cancel: Snippet } = $props();
  const { answering } = untrack(() => plan);
  const narration = answering.narration('move');

  const { fight, fighter } = $derived(answering);
  const { ways, door, rows } = $derived(plan);
  const at = $derived(plan.choice?.at);
  const names = (fighters: { name: string }[]): string =>
    listText(
      t,
      fighters.map(({ name }) => name),
    );

  /** What the square is good for. */
  function shelterText({ path }: Way): string {
    const end = path.at(-1);
    const enemies = fighter && end ? enemiesOf(fight, fighter).filter(({ hidden }) => !hidden) : [];
    const covering = enemies.filter(({ at }) => at && end && inSight(rows, at, end) && hasCover(rows, at, end));
    return covering.length > 0 ? t('map.walk.cover', { names: names(covering) }) : '';
  }

  function wordsFor(way: Way, index: number): { label: string; risk: string; hint: string } {
    const { metres, threats, facing } = way;
    if (threats.length === 0) {
      const label = t(facing ? 'map.walk.facing' : index > 0 ? 'map.walk.around' : 'map.walk.go', { metres });
      return {
        label,
        risk: index > 0 ? t('map.walk.safe') : '',
        hint: facing ? t('map.walk.facing.hint') : shelterText(way),
      };
    }
    const chance = plan.walks?.riskOf(way);
    const values = { names: names(threats.map(({ enemy }) => enemy)), known: chance !== undefined };
    const hint = t('map.walk.risk', values) + (fighter?.hidden ? ` ${t('map.walk.reveals')}` : '');
    return { label: t('map.walk.run', { metres }), risk: chance === undefined ? '?' : percent(chance), hint };
  }

  const trouble = $derived.by(() => {
    if (!at) return t('map.walk.pick');
    if (ways.length > 0 || door) return undefined;
    const isReachable = canEnter(rows, at) || terrainAt(rows, ...at) === terrains.door;
    return t(isReachable ? 'map.walk.tooFar' : 'map.walk.blocked');
  });
</script>

<div class="row head">
  <p class="grow" role="status">
    <strong>{trouble ?? t('map.walk.title', { name: fighter?.name })}</strong>
    <span class="hint">{t('map.walk.left', { metres: fight.turn?.left.metres ?? 0 })}</span>
  </p>
  {@render cancel()}
</div>
{#if !trouble}
  <div class="row cards">
    {#each ways as way, index (index)}
      {const { label, risk, hint } = $derived(wordsFor(way, index))}
      <button
        type="button"
        class={['button card', { first: index === plan.shownWay }]}
        data-confirm
        onpointerenter={() => plan.showWay(index)}
        onfocus={() => plan.showWay(index)}
        onclick={() => answering.play({ type: 'walk', path: way.path, facing: way.facing || undefined }, narration)}
      >
        <span class="line">
          {label} <span class={['number', way.threats.length > 0 ? 'risk' : 'safe']}>{risk}</span>
        </span>
        {#if hint}<span class="hint">{hint}</span>{/if}
      </button>
    {/each}
    {#if door && at}
      <button
        type="button"
        class={['button card', { first: ways.length === 0 }]}
        data-confirm
        disabled={door.barred !== undefined}
        onclick={() => answering.play(door.move, narration)}
      >
        <span class="line">{t(canEnter(rows, at) ? 'map.door.close' : 'map.door.open')}</span>
        <span class="hint">{door.barred ? t(`refusal.${door.barred}`) : t('map.door.hint')}</span>
      </button>
    {/if}
  </div>
  <NarrationBox label={t('actions.narrate')} prompt={answering.prompt} {narration} />
{/if}

<style>
  .head {
    margin-block: -6px;
  }
  strong {
    margin-right: 0.4em;
    color: var(--move);
  }
  .head .hint {
    white-space: nowrap;
  }
  .cards {
    gap: 6px;
  }
  .card {
    flex: 1 1 260px;
    flex-direction: column;
    align-items: stretch;
    align-self: stretch;
    gap: 1px;
    padding: 5px 12px;
    border-radius: 12px;
    text-align: left;
  }
  .first {
    border-color: var(--move);
  }
  .line {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
  }
  .card .hint {
    font-weight: 400;
  }
  .risk {
    color: var(--danger);
    font-size: 1.125rem;
  }
  .safe {
    color: var(--verified);
  }
</style>
