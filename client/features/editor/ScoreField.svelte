<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-help';
  import type { Term } from '#shared/base/keys.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { hasExplain, useExplain } from '#client/ui/dialogs.svelte.ts';
  import NumberField from '#client/ui/NumberField.svelte';

  interface Props {
    term: Term;
    label: string;
    /** What it is for, in a few words. */
    purpose: string;
    value: number;
    min?: number;
    max?: number;
  }

  let { term, label, purpose, value = $bindable(), ...range }: Props = $props();
  const explain = hasExplain() ? useExplain() : undefined;
</script>

<div class="score">
  <button type="button" aria-haspopup="dialog" disabled={!explain} onclick={() => explain?.({ kind: term })}>
    <span class="name">
      {label}{#if explain}<CircleHelp size={16} aria-label={t('editor.rule')} />{/if}
    </span>
    <span class="hint">{purpose}</span>
  </button>
  <NumberField {label} hideLabel {...range} bind:value />
</div>

<style>
  .score {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  button {
    flex: 1;
    min-height: var(--target);
  }
  .name {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .name :global(svg) {
    flex: none;
    color: var(--dim);
  }
  .hint {
    display: block;
  }
</style>
