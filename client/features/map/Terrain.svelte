<!-- Fills its parent, which has the map's proportions. -->
<script lang="ts">
  import type { BattleMap } from '#shared/map/model.ts';
  import { widthOf } from '#shared/map/squares.ts';
  import { pictureOf } from '#client/connection/portraits.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { blocksOf, layers } from './shapes.ts';

  /** A picture shows its own walls, unless they are being painted and so must stand out. */
  let { map, stressed = false }: { map: BattleMap; stressed?: boolean } = $props();
  const { connection } = useTable();

  const { rows, picture } = $derived(map);
  const [width, height] = $derived([widthOf(rows), rows.length]);
  const blocks = $derived(blocksOf(rows));
  const pictureId = $derived(picture?.id);
  const share = (squares: number, of: number): string => `${(100 * squares) / of}%`;

  let src = $state<string>();
  $effect(() => {
    const wanted = pictureId;
    // One that could not be fetched is tried again when the connection comes back.
    void connection.online;
    if (!wanted) src = undefined;
    else void pictureOf(connection, wanted).then((url) => wanted === pictureId && (src = url));
  });
</script>

<div class={['terrain', { pictured: picture && src, stressed }]} aria-hidden="true">
  {#if picture && src}
    <div class="frame">
      <img
        {src}
        alt=""
        draggable="false"
        style:left={share(picture.x, width)}
        style:top={share(picture.y, height)}
        style:width={share(picture.width, width)}
        style:height={share(picture.height, height)}
      />
    </div>
  {/if}
  <div class="grid" style:background-size="{share(1, width)} {share(1, height)}"></div>
  <svg viewBox="0 0 {width} {height}">
    {#each layers as layer (layer)}
      <g class={layer}>
        {#each blocks as block, index (index)}{#if block[layer]}<path d={block[layer]} />{/if}{/each}
      </g>
    {/each}
  </svg>
</div>

<style>
  .terrain {
    --floor: #172230;
    --seams: #24344b;
    --rim: #415a86;
    --crate: #37435c;
    --crate-rim: #66779b;
    --door: #8f9fc4;
    --gap: #020308;
    --speck: #dfe8ff;
    background: var(--floor);
  }
  :global([data-system='sons-of-freedom']) .terrain {
    --floor: #211f2b;
    --seams: #322f42;
    --rim: #b8368f;
    --crate: #1f3b44;
    --crate-rim: #37a3b8;
    --door: #a98cf5;
    --gap: #071326;
    --speck: #ff6cc6;
  }
  @media (prefers-color-scheme: light) {
    :global(:root:not(.on-stream)) .terrain {
      --floor: #f4f7fc;
      --seams: #d3dcec;
      --rim: #4a6497;
      --crate: #c3cee3;
      --door: #4a5a85;
      --gap: #16244d;
    }
    :global([data-system='sons-of-freedom']:not(.on-stream)) .terrain {
      --floor: #f3f1f5;
      --seams: #dbd6e3;
      --rim: #b8368f;
      --crate: #bfe3ea;
      --crate-rim: #23798a;
      --door: #6238c4;
    }
  }
  .terrain,
  .frame,
  .grid,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .frame {
    overflow: hidden;
  }
  img {
    position: absolute;
  }
  .grid {
    background-image:
      linear-gradient(var(--seams) 1px, transparent 0), linear-gradient(90deg, var(--seams) 1px, transparent 0);
  }
  svg {
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .walls,
  .gaps {
    fill: var(--solid);
    shape-rendering: crispEdges;
  }
  .gaps {
    fill: var(--gap);
  }
  .specks {
    stroke: var(--speck);
    stroke-width: 0.045;
  }
  .edges {
    stroke: var(--rim);
    stroke-width: 0.085;
  }
  .crates {
    fill: var(--crate);
  }
  .crates,
  .braces {
    stroke: var(--crate-rim);
    stroke-width: 0.04;
  }
  .doors {
    fill: var(--door);
  }
  .pictured .grid {
    background-image:
      linear-gradient(#0009 1px, #fff6 0 2px, transparent 0),
      linear-gradient(90deg, #0009 1px, #fff6 0 2px, transparent 0);
  }
  .pictured :is(.walls, .gaps, .crates) {
    fill-opacity: 0.3;
  }
  .pictured.stressed :is(.walls, .gaps, .crates) {
    fill-opacity: 0.75;
  }
</style>
