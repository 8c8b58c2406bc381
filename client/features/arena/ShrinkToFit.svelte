<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Stands its content at the foot of the room that it is given, smaller if it would not fit. */
  let { children }: { children: Snippet } = $props();

  let room = $state(0);
  let height = $state(0);
</script>

<div class="room" bind:clientHeight={room}>
  <div class="content" bind:clientHeight={height} style:scale={height > room ? room / height : 1}>
    {@render children()}
  </div>
</div>

<style>
  .room {
    position: relative;
  }
  .content {
    position: absolute;
    inset: auto 0 0;
    transform-origin: bottom;
  }
</style>
