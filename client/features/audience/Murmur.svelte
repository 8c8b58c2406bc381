<!-- The loudest of the latest reactions, for those who cannot react themselves. -->
<script lang="ts">
  import { reactions } from '#shared/protocol/audience.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { useAudience } from './audience.svelte.ts';
  import ReactionCount from './ReactionCount.svelte';

  let { most = reactions.length, size = 16 }: { most?: number; size?: number } = $props();
  const audience = useAudience();

  const loudest = $derived(
    reactions
      .map((reaction) => ({ reaction, count: audience.heard.counts[reaction] ?? 0 }))
      .filter(({ count }) => count > 0)
      .sort((one, other) => other.count - one.count)
      .slice(0, most),
  );
  const list = $derived(loudest.map(({ reaction, count }) => `${t(`reaction.${reaction}`)} ${count}`).join(', '));
</script>

{#if audience.showsReactions.value && loudest.length > 0}
  <span class="murmur" role="img" aria-label={t('audience.murmur', { list })}>
    {#each loudest as each (each.reaction)}<ReactionCount {...each} {size} />{/each}
  </span>
{/if}

<style>
  .murmur {
    display: inline-flex;
    flex: none;
    gap: 8px;
  }
</style>
