<script lang="ts">
  import { t } from '../text/locale.svelte.ts';

  let { sides, face }: { sides: number; face: number } = $props();

  /** Cells of a 3 × 3 grid, by face. */
  const pips = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<svg viewBox="0 0 100 100" role="img" aria-label={t('common.die', { sides, face })}>
  {#if sides === 6}
    <rect x="4" y="4" width="92" height="92" rx="19" fill="var(--die)" />
    {#each pips[face - 1] ?? [] as cell (cell)}
      <circle cx={28 + (cell % 3) * 22} cy={27 + Math.floor(cell / 3) * 23} r="8" fill="var(--pip)" />
    {/each}
  {:else}
    <g fill="none" stroke="currentColor" stroke-linejoin="round">
      <path d="M50 3 91 26.5v47L50 97 9 73.5v-47z" fill="var(--raised)" stroke-width="3" />
      {#if sides === 20}
        <path
          d="M50 20 78 69H22zM50 3v17M9 26.5 50 20l41 6.5L78 69 50 97 22 69zM9 73.5 22 69m69 4.5L78 69"
          opacity="0.4"
          stroke-width="1.5"
        />
      {/if}
    </g>
    <text x="50" y="62" text-anchor="middle" class="number" font-size={face > 999 ? 24 : 29} fill="var(--text)">
      {face}
    </text>
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: var(--die-size, 56px);
    animation: tumble 0.4s ease-out;
  }
  @keyframes tumble {
    from {
      transform: rotate(-300deg) scale(0.4);
    }
  }
</style>
