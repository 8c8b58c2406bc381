<script lang="ts">
  import { keyOf, type Rows, widthOf } from '#shared/map/squares.ts';
  import type { Drawing } from './drawing.ts';
  import { through, tiles } from './shapes.ts';

  let { rows, drawing }: { rows: Rows; drawing: Drawing } = $props();
  const { reach, blast, stroke, path, line, spot, tags = [] } = $derived(drawing);
  const blasted = $derived(new Set(blast?.map(keyOf)));
  const shot = $derived(line && through([line.from, line.to]));
</script>

<svg viewBox="0 0 {widthOf(rows)} {rows.length}">
  {#if reach}<path class="tiles reach" d={tiles(reach.filter((at) => !blasted.has(keyOf(at))))} />{/if}
  {#if blast}{#key tiles(blast)}<path class="tiles blast" d={tiles(blast)} />{/key}{/if}
  {#if stroke}<path class="tiles stroke" d={tiles(stroke)} />{/if}
  {#if path}<path class="path" d={through(path)} />{/if}
  {#if line?.blocked}
    <path class="blocked" d={shot} />
  {:else if line}
    {#key shot}
      <g class="shot" style:stroke={line.colour}>
        <path class="glow" d={shot} pathLength="1" />
        <path d={shot} pathLength="1" />
      </g>
    {/key}
  {/if}
  {#if spot}<circle class="spot" cx={spot[0] + 0.5} cy={spot[1] + 0.5} r="0.46" />{/if}
</svg>
{#each tags as { at: [x, y], text, danger, side }, index (index)}
  <span class={['tag', side, { danger }]} style:--x={x} style:--y={y} style:--lean={x / Math.max(1, widthOf(rows) - 1)}>
    {text}
  </span>
{/each}

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .tiles {
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 0.12;
  }
  .reach {
    color: var(--side-a);
    opacity: 0.15;
  }
  .blast {
    color: var(--danger);
    opacity: 0.3;
    animation: flare 0.5s ease-out;
  }
  .stroke {
    color: var(--amber);
    opacity: 0.45;
  }
  .path,
  .blocked {
    stroke: var(--move);
    stroke-dasharray: 0 0.22;
    stroke-width: 0.1;
  }
  .blocked {
    stroke: var(--danger);
  }
  .shot {
    stroke: var(--move);
    stroke-dasharray: 1;
    stroke-width: 0.05;
    animation: fly 0.3s ease-out;
  }
  .glow {
    stroke-opacity: 0.22;
    stroke-width: 0.2;
  }
  .spot {
    fill: var(--amber);
    fill-opacity: 0.16;
    stroke: var(--move);
    stroke-dasharray: 0.12 0.1;
    stroke-width: 0.05;
  }
  /* Towards the map's edges it leans inwards, to stay whole. */
  .tag {
    position: absolute;
    z-index: 4;
    top: calc(var(--y) * var(--square));
    left: calc((var(--x) + 0.5) * var(--square));
    padding: 2px 9px;
    border-radius: 12px;
    background: var(--amber);
    color: var(--on-amber);
    font-size: 0.75rem;
    font-weight: 700;
    white-space: nowrap;
    transform: translate(calc(-25% - var(--lean) * 50%), -100%);
  }
  .below {
    margin-top: calc(var(--square) * 1.3);
    transform: translateX(calc(-25% - var(--lean) * 50%));
  }
  /* It keeps to its own square's width, since a neighbour that hid part of an 8 would make it a 3. */
  .within {
    margin-top: calc(var(--square) * 0.1);
    padding: 0 calc(var(--square) * 0.04);
    border-radius: 5px;
    font-size: clamp(8px, var(--square) * 0.33, 0.75rem);
    transform: translate(-50%, -50%);
  }
  .danger {
    background: #ff7d6e;
  }
  @keyframes fly {
    from {
      stroke-dashoffset: 1;
    }
  }
  @keyframes flare {
    from {
      opacity: 0.85;
    }
  }
</style>
