<script lang="ts">
  import { sideColour } from '#client/ui/sides.ts';
  import type { Vitals } from './status.ts';

  let { vitals, side }: { vitals: Pick<Vitals, 'share'> & Partial<Vitals>; side: string } = $props();
</script>

<!-- The same figure always stands beside it in words. -->
<span class={['bar', { boxed: vitals.boxes }]} style:--boxes={vitals.boxes} aria-hidden="true">
  <span style:transform="scaleX({vitals.share})" style:background={sideColour(side)}></span>
</span>

<style>
  .bar {
    display: flex;
    height: var(--bar-height, 7px);
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }
  .boxed {
    margin-inline: -1.5px;
    border-radius: 0;
    /* Not a tile for each box: WebKit rounds a tile's width down, and fills the rest with one more. */
    --box: calc(100% / var(--boxes));
    mask-image: repeating-linear-gradient(
      90deg,
      transparent 0 1.5px,
      #000 0 calc(var(--box) - 1.5px),
      transparent 0 var(--box)
    );
  }
  .bar > span {
    flex: 1;
    transform-origin: var(--bar-origin, left);
    transition: transform 0.4s;
  }
</style>
