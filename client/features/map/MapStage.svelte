<!-- The map as the stage, for the table, its audience and a replay alike. -->
<script lang="ts">
  import Focus from '@lucide/svelte/icons/locate-fixed';
  import Whole from '@lucide/svelte/icons/scan';
  import { type Snippet, untrack } from 'svelte';
  import { inOrder, standing } from '#shared/encounter/fighters.ts';
  import type { FighterId, FightView } from '#shared/encounter/model.ts';
  import type { BattleMap } from '#shared/map/model.ts';
  import { mapLabel, type Square } from '#shared/map/squares.ts';
  import type { LogEntry } from '#shared/table/journal.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import type { Highlight } from '../stage/highlight.ts';
  import { involvedIn, isFresh, nearestEnemyOf, shotOf, walksIn } from './action.ts';
  import Banner from './Banner.svelte';
  import Board from './Board.svelte';
  import { Camera } from './camera.svelte.ts';
  import type { Drawing } from './drawing.ts';
  import type { Gestures } from './gestures.ts';

  interface Props extends Partial<Gestures> {
    fight: FightView;
    map: BattleMap;
    /** The log up to this moment. */
    entries: LogEntry[];
    highlight?: Highlight;
    /** What the viewer is in the middle of. It takes the place of the latest exchange, and the camera holds still. */
    plan?: { drawing: Drawing; squares: Square[]; lit?: FighterId; editing?: boolean };
    /** Drawn whatever else is. */
    reach?: Square[];
    /** Nobody can tap a stream. */
    bare?: boolean;
    /** Gets the camera, for what lies on the map. */
    children?: Snippet<[Camera]>;
    top?: Snippet;
    tools?: Snippet;
  }

  let { fight, map, entries, highlight, plan, reach, bare, tap, drag, children, top, tools }: Props = $props();
  const table = useTable();
  const camera = new Camera(() => map.rows);

  const fighters = $derived(inOrder(fight));
  const acting = $derived(fight.fighters[fight.turn?.fighter ?? '']);
  const origin = $derived(
    acting && table.controls(acting.id) ? acting : (fighters.find(({ id }) => table.owns(id)) ?? acting),
  );
  const fresh = $derived(
    isFresh(highlight, (seq) =>
      entries.slice(entries.findLastIndex((each) => each.seq <= seq) + 1).flatMap(({ events }) => events),
    ),
  );
  const shot = $derived(fresh && !plan ? shotOf(table.rules, fight, map.rows, highlight) : undefined);
  const involved = $derived(involvedIn(fight, highlight));

  /** Only what happens while the map is on screen is walked. */
  let walks = $state.raw<Record<FighterId, Square[]>>({});
  let seen = untrack(() => entries.at(-1)?.seq);
  $effect.pre(() => {
    const latest = entries.at(-1);
    if (seen !== undefined && latest?.seq !== seen && latest?.events.some(({ type }) => type !== 'said'))
      walks = walksIn(latest.events);
    seen = latest?.seq;
  });

  /** As text, so that a change elsewhere in the fight does not move the camera. */
  const focus = $derived.by(() => {
    const actor = acting?.at ? [acting.at] : [];
    const isPending = fight.prompts[0]?.exchange !== undefined;
    const squares = isPending ? involved : [...actor, ...(fresh ? involved : [])];
    const everyone = [...(origin ? [origin] : []), ...standing(fight)].flatMap(({ at }) => (at ? [at] : []));
    return JSON.stringify(squares.length > 0 ? squares : everyone);
  });
  const room = $derived(`${camera.width} ${camera.height} ${camera.covered}`);
  const isPlanning = $derived(plan !== undefined);
  const isEditing = $derived(Boolean(plan?.editing));
  /** The editor opens on the fighters, and stays put while they are moved. */
  const editedFocus = $derived(isEditing ? untrack(() => focus) : undefined);
  const chosen = $derived(JSON.stringify(plan?.squares ?? []));

  // Where the viewer had panned to on the last map may be off this one altogether.
  const laid = $derived(mapLabel(map));
  $effect(() => {
    void laid;
    untrack(() => {
      camera.following = true;
      if (plan && camera.width > 0) camera.frame(JSON.parse(focus));
    });
  });

  $effect(() => {
    void [room, laid, camera.buttonsWidth, focus, chosen, isPlanning, camera.following];
    untrack(() => {
      if (camera.width === 0) return;
      if (camera.following && (!plan || isEditing))
        camera.frame(JSON.parse(editedFocus ?? focus), plan ? [] : nearestEnemyOf(fight, acting));
      else if (plan) camera.reveal(plan.squares);
      else camera.reveal(involved.filter((at) => camera.isCovered(at)));
    });
  });

  // Whoever has looked elsewhere is still shown their own turn.
  const ownTurn = $derived(acting && table.isMine({ fighter: acting.id }) ? acting.id : undefined);
  $effect(() => {
    if (ownTurn) untrack(() => !camera.following && acting?.at && camera.reveal([acting.at]));
  });
</script>

<section class={['map', { editing: isEditing }]} aria-label={t('stage.title')} data-blows="stage">
  <div class="top" bind:clientHeight={camera.covered}>
    {#if top}{@render top()}{:else if highlight && !plan}<Banner {highlight} />{/if}
  </div>
  <Board
    {map}
    {camera}
    {fighters}
    {origin}
    {walks}
    {tap}
    {drag}
    lit={plan?.lit ?? acting?.id}
    editing={plan?.editing}
    drawing={{ reach, ...shot, ...plan?.drawing }}
  >
    {@render children?.(camera)}
  </Board>
  {#if !bare}
    <div class="tools" bind:clientWidth={camera.buttonsWidth}>
      {@render tools?.()}
      {#if !camera.following || !camera.showsAll}
        {const label = $derived(t(camera.following ? 'map.showAll' : 'map.follow'))}
        <button
          type="button"
          class="button icon"
          aria-label={label}
          title={label}
          onclick={() => (camera.following ? camera.showAll() : (camera.following = true))}
        >
          {#if camera.following}<Whole size={20} />{:else}<Focus size={20} />{/if}
        </button>
      {/if}
    </div>
  {/if}
</section>

<style>
  .map {
    --solid: #090c12;
    position: relative;
    flex: 1 1 0;
    min-height: var(--map-height, 170px);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--solid);
    isolation: isolate;
  }
  @media (prefers-color-scheme: light) {
    :global(:root:not(.on-stream)) .map {
      --solid: #cbd2e0;
    }
  }
  .top,
  .tools {
    position: absolute;
    z-index: 1;
    display: flex;
    pointer-events: none;
  }
  :is(.top, .tools) > :global(*) {
    pointer-events: auto;
  }
  .top {
    inset: 0 0 auto;
    flex-direction: column;
    padding: 6px 6px 0;
  }
  .tools {
    right: 6px;
    bottom: 6px;
    flex-direction: row-reverse;
    gap: 4px;
  }
  /* Painting needs all of a phone. */
  @media (max-width: 999px) {
    .editing.editing {
      position: fixed;
      z-index: 4;
      inset: 0;
      margin: 0;
      border-radius: 0;
    }
  }
</style>
