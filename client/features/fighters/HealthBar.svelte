<script lang="ts">
  import { sideColour } from '#client/ui/sides.ts';
  import type { Vitals } from './status.ts';

  let { vitals, side }: { vitals: Vitals; side: string } = $props();
</script>

<!-- The same figure always stands beside it in words. -->
<span class={['bar', { boxed: vitals.boxes }]} style:--boxes={vitals.boxes} aria-hidden="true">
  <span style:width="{vitals.share * 100}%" style:background={sideColour(side)}></span>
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
    mask: linear-gradient(90deg, transparent 1.5px, #000 0 calc(100% - 1.5px), transparent 0) 0 /
      calc(100% / var(--boxes));
  }
  .bar > span {
    transition: width 0.4s;
  }
</style>
