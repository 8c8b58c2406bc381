<script lang="ts">
  /** Holds the place of the format buttons while they load. Marks can be typed without them, so a failure is silent. */
  let { area }: { area: HTMLTextAreaElement } = $props();

  const loading = import('./FormatButtons.svelte').catch(() => undefined);
</script>

<div>
  {#await loading then loaded}
    {#if loaded}<loaded.default {area} />{/if}
  {/await}
</div>

<style>
  div {
    min-height: var(--target);
  }
</style>
