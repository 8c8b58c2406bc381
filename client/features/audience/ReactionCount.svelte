<!-- A reaction's icon and count. It moves only within its own box, so it never covers anything. -->
<script lang="ts">
  import Laugh from '@lucide/svelte/icons/face-grinning';
  import Flame from '@lucide/svelte/icons/flame';
  import Heart from '@lucide/svelte/icons/heart';
  import Skull from '@lucide/svelte/icons/skull';
  import ThumbsUp from '@lucide/svelte/icons/thumbs-up';
  import type { Reaction } from '#shared/protocol/audience.ts';
  import { t } from '#client/text/locale.svelte.ts';

  let { reaction, count, size = 20 }: { reaction: Reaction; count: number; size?: number } = $props();

  const looks = {
    applause: { Icon: ThumbsUp, colour: 'var(--side-e)' },
    fire: { Icon: Flame, colour: 'var(--side-b)' },
    laugh: { Icon: Laugh, colour: 'var(--side-c)' },
    love: { Icon: Heart, colour: 'var(--side-d)' },
    skull: { Icon: Skull, colour: 'var(--text)' },
  };
  const { Icon, colour } = $derived(looks[reaction]);
  const figure = $derived(count < 1000 ? count : t('audience.thousands', { count: Math.floor(count / 1000) }));
</script>

<span class="reaction" aria-hidden="true">
  {#key count}<span class={['icon', { lively: count > 0 }]} style:color={colour}><Icon {size} /></span>{/key}
  {#if count > 0}<span class="number">{figure}</span>{/if}
</span>

<style>
  .reaction {
    display: inline-flex;
    align-items: center;
    gap: 2px;
  }
  .icon {
    display: flex;
  }
  .lively {
    animation: pop 0.35s ease-out;
  }
  .lively :global(svg) {
    fill: currentColor;
    fill-opacity: 0.25;
  }
  .number {
    font-size: 0.8125rem;
  }
  @keyframes pop {
    from {
      transform: scale(0.5) rotate(-20deg);
    }
  }
</style>
