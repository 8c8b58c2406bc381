<!-- The map itself: it pans, zooms and takes taps and keys, and knows nothing of what they mean. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FighterId, FighterView } from '#shared/encounter/model.ts';
  import type { BattleMap } from '#shared/map/model.ts';
  import { isInside, sameSquare, type Square, widthOf } from '#shared/map/squares.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import type { Camera } from './camera.svelte.ts';
  import { bearingText, fighterText, terrainText } from './describe.ts';
  import { type Drawing, fighterOn } from './drawing.ts';
  import { type Gestures, gestures } from './gestures.ts';
  import Marks from './Marks.svelte';
  import Terrain from './Terrain.svelte';
  import Token from './Token.svelte';

  interface Props extends Partial<Gestures> {
    map: BattleMap;
    camera: Camera;
    fighters: FighterView[];
    /** Distances are told from this fighter, and the keyboard starts there. */
    origin?: FighterView;
    lit?: FighterId;
    walks: Record<FighterId, Square[]>;
    drawing: Drawing;
    editing?: boolean;
    /** It lies on the map, and moves with it. */
    children?: Snippet;
  }

  let { map, camera, fighters, origin, lit, walks, drawing, editing, tap, drag, children }: Props = $props();
  const { rules } = useTable();
  const id = $props.id();
  const arrows: Record<string, Square> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  const zooms: Record<string, number> = { '+': 1.25, '=': 1.25, '-': 0.8 };
  const smallestNamed = 26;

  const { rows } = $derived(map);
  const placed = $derived(
    fighters.flatMap((fighter) => (fighter.at && fighter.out !== 'fled' ? { fighter, at: fighter.at } : [])),
  );
  const named = $derived(new Set(placed.flatMap(({ fighter, at }) => (fighter.out ? [] : `${at}`))));
  const isCrowded = ([x, y]: Square): boolean => named.has(`${[x - 1, y]}`) || named.has(`${[x + 1, y]}`);
  const home = $derived(origin?.at);
  /** It goes back to the fighter whenever they move. */
  let cursor = $derived<Square>(home ?? [0, 0]);
  let spoken = $state('');

  function moveCursor(at: Square | undefined): void {
    if (!at || !isInside(rows, at)) return;
    cursor = at;
    camera.reveal([at]);
    const fighter = fighterOn(fighters, at);
    spoken = `${fighter ? fighterText(fighter) : terrainText(rows, at)}: ${bearingText(rules, rows, origin, at)}`;
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    const [arrow, zoom] = [arrows[key], zooms[key]];
    if (ctrlKey || metaKey || altKey) return;
    if (arrow) moveCursor([cursor[0] + arrow[0], cursor[1] + arrow[1]]);
    else if (zoom) camera.zoom(zoom);
    else if (key === 'Enter' || key === ' ') tap?.(cursor);
    else if (key.toLowerCase() === 'n') {
      const index = placed.findLastIndex(({ at }) => sameSquare(at, cursor));
      moveCursor(placed[(index + 1) % placed.length]?.at);
    } else return;
    event.preventDefault();
  }

  const handlers: Gestures = {
    tap: (at) => isInside(rows, at) && (camera.isTooFar ? camera.closeInOn(at) : tap?.(at)),
    drag: (from, isMouse) => drag?.(from, isMouse),
  };
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application takes its own keys) -->
<div
  class="board"
  role="application"
  tabindex="0"
  aria-label={t('map.title')}
  aria-describedby={id}
  bind:clientWidth={camera.width}
  bind:clientHeight={camera.height}
  {onkeydown}
  {@attach gestures(camera, handlers)}
>
  <div
    class={['mover', { gliding: camera.gliding }]}
    style:transform="translate({Math.round(camera.x)}px, {Math.round(camera.y)}px)"
  >
    <div
      class="world"
      aria-hidden="true"
      style:--square="{camera.size}px"
      style:--names={camera.size < smallestNamed ? 'none' : undefined}
      style:width="{widthOf(rows) * camera.size}px"
      style:height="{rows.length * camera.size}px"
    >
      <div class="still"><Terrain {map} stressed={editing} /></div>
      <Marks {rows} {drawing} />
      {#each placed as { fighter, at } (fighter.id)}
        <Token {fighter} {at} lit={fighter.id === lit} crowded={isCrowded(at)} path={walks[fighter.id]} />
      {/each}
      <div class="cursor" style:transform="translate({cursor[0] * 100}%, {cursor[1] * 100}%)"></div>
      {@render children?.()}
    </div>
  </div>
  <p class="keys hint" {id}>{t('map.keys')}</p>
</div>
<div class="visually-hidden">
  <p aria-live="polite">{spoken}</p>
  <ul aria-label={t('map.positions')}>
    {#each placed as { fighter, at } (fighter.id)}
      <li>{fighterText(fighter)}: {bearingText(rules, rows, origin, at)}</li>
    {/each}
  </ul>
</div>

<style>
  .board {
    position: absolute;
    inset: 0;
    overflow: hidden;
    outline-offset: -2px;
    cursor: pointer;
    touch-action: none;
    user-select: none;
    contain: strict;
  }
  /* Panning moves this alone, and a fighter's walk does not have the terrain drawn again. */
  .mover,
  .still {
    will-change: transform;
  }
  .gliding {
    transition: transform 0.35s ease-out;
  }
  .world {
    position: relative;
    pointer-events: none;
  }
  .still {
    position: absolute;
    inset: 0;
  }
  .cursor,
  .keys {
    position: absolute;
    left: 0;
    display: none;
  }
  .cursor {
    z-index: 5;
    top: 0;
    width: var(--square);
    height: var(--square);
    border: 2px solid var(--text);
    border-radius: 6px;
  }
  .keys {
    bottom: 4px;
    max-width: 55%;
    margin-left: 4px;
    padding: 2px 8px;
    border-radius: 8px;
    background: var(--panel);
  }
  .board:focus-visible :is(.cursor, .keys) {
    display: block;
  }
</style>
