<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { splitNumber } from '#shared/base/names.ts';
  import type { FighterView } from '#shared/encounter/model.ts';
  import type { Square } from '#shared/map/squares.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { sideColour } from '#client/ui/sides.ts';
  import Avatar from '../fighters/Avatar.svelte';
  import { vitalsOf } from '../fighters/status.ts';

  interface Props {
    fighter: FighterView;
    at: Square;
    /** It acts, or has been picked up. */
    lit: boolean;
    /** Someone stands to one side, whose name its own must not run into. */
    crowded: boolean;
    /** The path by which it has just come. */
    path?: Square[];
  }

  let { fighter, at, lit, crowded, path }: Props = $props();
  const { rules } = useTable();
  const pace = { perSquareMs: 130, longestMs: 1300 };

  /** A token is one square large, so this holds at any zoom. */
  const shift = ([x, y]: Square): string => `translate(${x * 100}%, ${y * 100}%)`;

  function walk(token: HTMLElement): (() => void) | undefined {
    if (!path || prefersReducedMotion.current) return undefined;
    const duration = Math.min(pace.longestMs, path.length * pace.perSquareMs);
    const walking = token.animate({ transform: path.map(shift) }, { duration, easing: 'ease-in-out' });
    return () => walking.cancel();
  }
</script>

<div
  class={['token', { lit, crowded, out: fighter.out, hidden: fighter.hidden }]}
  data-token={fighter.name}
  style:transform={shift(at)}
  style:--side={sideColour(fighter.side)}
  style:--left="{vitalsOf(rules, fighter).share}turn"
  {@attach walk}
>
  <div class="ring" data-blows={fighter.id}><Avatar {fighter} /></div>
  <!-- The emblem has a copy's number. -->
  <span class="clip">{splitNumber(fighter.name)[0]}</span>
</div>

<style>
  .token {
    --avatar-size: calc(var(--square) * 0.72);
    position: absolute;
    z-index: 2;
    top: 0;
    left: 0;
    width: var(--square);
    height: var(--square);
  }
  /* What is left of the ring is what is left of the fighter. */
  .ring {
    position: absolute;
    /* It stays large enough to find on the whole of a large map. */
    inset: min(5%, 50% - 5px);
    display: grid;
    place-content: center;
    border-radius: 50%;
    background: conic-gradient(var(--side) var(--left), var(--line) 0);
  }
  .ring :global(.avatar) {
    border-color: transparent;
  }
  .lit {
    z-index: 3;
  }
  .lit .ring {
    box-shadow:
      0 0 0 2px var(--page),
      0 0 0 4px var(--amber);
  }
  .out {
    z-index: 1;
    opacity: 0.65;
  }
  .hidden .ring {
    background: repeating-conic-gradient(var(--secret) 0 15deg, transparent 0 30deg);
  }
  span {
    position: absolute;
    top: 94%;
    left: 50%;
    display: var(--names, block);
    max-width: calc(var(--square) * 1.7);
    padding: 0 3px;
    border-radius: 4px;
    background: var(--page);
    font-size: clamp(10px, var(--square) * 0.26, 14px);
    font-weight: 600;
    line-height: 1.25;
    transform: translateX(-50%);
  }
  .crowded span {
    max-width: var(--square);
    padding: 0;
  }
  .lit span {
    display: block;
  }
  .out span {
    display: none;
  }
</style>
