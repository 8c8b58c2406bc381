<!-- The audience on a stream's overlay. Its chat stays off the stream. -->
<script lang="ts">
  import { tapsIn } from '#shared/protocol/audience.ts';
  import { useAudience } from './audience.svelte.ts';
  import Murmur from './Murmur.svelte';
  import PickTally from './PickTally.svelte';

  const audience = useAudience();
  const isHeard = $derived(tapsIn(audience.heard.counts) > 0 || audience.picks.sides.some(({ count }) => count > 0));
  /** From then on the line keeps its room, so that the stage does not jump with every cheer. */
  let wasHeard = $state(false);
  $effect(() => void (isHeard && (wasHeard = true)));
</script>

{#if wasHeard}<div class={['crowd plate', { silent: !isHeard }]}><PickTally /><Murmur size={22} /></div>{/if}

<style>
  .crowd {
    --plate-padding: 0 16px;
    display: flex;
    flex: none;
    align-items: center;
    align-self: center;
    gap: 20px;
    min-height: 34px;
  }
  .silent {
    visibility: hidden;
  }
</style>
