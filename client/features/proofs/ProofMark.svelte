<script lang="ts">
  import type { LogEntry } from '#shared/table/journal.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { explainProofs } from './open.ts';

  interface Props {
    entries: LogEntry[];
    /** None of the dice in question was thrown in secret. */
    provable: boolean;
    worded?: boolean;
  }

  let { entries, provable, worded = false }: Props = $props();
  const { proofs } = useTable().connection;

  const failed = $derived(entries.some(({ seq }) => proofs.faultAt(seq)));
  const proven = $derived(provable && entries.length > 0 && entries.every((entry) => proofs.isProven(entry)));
  const words = $derived(t(failed ? 'proof.failed' : 'proof.proven'));
</script>

{#if failed || proven}
  <button type="button" class={{ failed, worded }} aria-label={words} onclick={() => explainProofs(entries)}>
    {failed ? '✗' : '✓'}
    {#if worded || failed}{words}{/if}
  </button>
{/if}

<style>
  button {
    min-width: var(--target);
    min-height: var(--target);
    color: var(--verified);
    font-size: 0.8125rem;
    text-align: center;
  }
  button:not(.worded) {
    float: right;
    margin: -12px 0 -12px -16px;
    padding-right: 4px;
    text-align: right;
  }
  .worded {
    margin-bottom: -10px;
  }
  .failed {
    color: var(--danger);
    font-weight: 700;
  }
  button.failed:not(.worded) {
    margin-left: 8px;
  }
</style>
