<script lang="ts">
  import type { RefusalCode } from '#shared/base/keys.ts';
  import type { Preview } from '#shared/encounter/ruleset.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Formula from './Formula.svelte';
  import { oddsText, percent } from './odds.ts';

  interface Props {
    label: string;
    preview: Preview | null;
    barred?: RefusalCode;
    /** It is the answer on its way. */
    chosen?: boolean;
    onchoose(): void;
  }

  let { label, preview, barred, chosen = false, onchoose }: Props = $props();
</script>

<button
  type="button"
  class={['button', { chosen }]}
  aria-current={chosen || undefined}
  disabled={barred !== undefined}
  onclick={onchoose}
>
  <span class="head number">
    <span>{chosen ? `✓ ${label}` : label}</span>
    {#if preview?.chance !== undefined && !barred}<span class="chance">{percent(preview.chance)}</span>{/if}
  </span>
  {#if barred}
    <span>{t(`refusal.${barred}`)}</span>
  {:else if preview}
    {#if preview.sides > 0}<Formula {preview} />{/if}
    <span class="hint">{oddsText(preview)}</span>
  {/if}
</button>

<style>
  button {
    flex: 1 1 260px;
    flex-direction: column;
    align-items: stretch;
    align-self: stretch;
    justify-content: start;
    gap: clamp(2px, 0.5dvh, 5px);
    padding: clamp(7px, 1.2dvh, 11px) 14px;
    border-radius: 14px;
    font-size: 0.8125rem;
    font-weight: 400;
    text-align: left;
  }
  .head {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
    font-size: 1.1875rem;
    white-space: normal;
  }
  .chance {
    color: var(--move);
    font-size: 1.5rem;
  }
  .chosen {
    border-color: var(--move);
    box-shadow: inset 0 0 0 1px var(--move);
  }
</style>
