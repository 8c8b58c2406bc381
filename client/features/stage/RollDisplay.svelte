<script lang="ts">
  import type { Roll } from '#shared/encounter/model.ts';
  import Die from '#client/ui/Die.svelte';
  import ModifierChips from '#client/ui/ModifierChips.svelte';
  import { sideColour } from '#client/ui/sides.ts';

  interface Props {
    roll: Pick<Roll, 'dice' | 'total' | 'modifiers'>;
    side?: string;
    caption?: string;
    /** The total stands on the left, to face the other roll. */
    mirrored?: boolean;
  }

  let { roll, side, caption, mirrored = false }: Props = $props();
  const room = 6;
</script>

<div class="stack tight">
  <div class={['throw', { mirrored }]} style:color={side && sideColour(side)}>
    <!-- The log lists every face. -->
    {#if roll.dice.length <= room}
      {#each roll.dice as [sides, face], index (index)}<Die {sides} {face} />{/each}
    {/if}
    <span class="number total">{roll.total}</span>
  </div>
  {#if caption}<strong>{caption}</strong>{/if}
  <div class="row"><ModifierChips modifiers={roll.modifiers} /></div>
</div>

<style>
  .stack {
    gap: 8px;
  }
  @container highlight (max-width: 420px) {
    .stack {
      gap: 4px;
    }
    .stack :global(.chip) {
      padding: 3px 7px;
      font-size: 0.75rem;
    }
  }
  .throw {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: clamp(8px, 2cqi, 16px);
  }
  .mirrored {
    flex-direction: row-reverse;
  }
  .total {
    font-size: clamp(2.75rem, 9.5cqi, 5.25rem);
    line-height: 1;
    animation: land 0.4s;
  }
  @keyframes land {
    0%,
    60% {
      transform: scale(0);
    }
  }
</style>
