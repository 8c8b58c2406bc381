<script lang="ts">
  import type { LogEntry } from '#shared/table/journal.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { copy } from '#client/ui/clipboard.ts';
  import Dialog from '#client/ui/Dialog.svelte';

  let { entries, onclose }: { entries: LogEntry[]; onclose(): void } = $props();
  const { proofs, log } = useTable().connection;
  const mostFaults = 5;

  const faults = $derived(entries.length > 0 ? entries.flatMap(({ seq }) => proofs.faultAt(seq) ?? []) : proofs.faults);
  const title = $derived(faults.length > 0 ? 'proof.failed' : entries.length > 0 ? 'proof.proven' : 'proof.title');
  const { commitment } = $derived(proofs);

  function acknowledge(): void {
    proofs.acknowledge();
    onclose();
  }
</script>

<Dialog title={t(title)} {onclose}>
  {#if faults.length > 0}
    <ul class="stack tight faults">
      {#each faults.slice(0, mostFaults) as { seq, flaw } (seq)}
        <li>{t('proof.entry', { seq })}: {t(`proof.flaw.${flaw}`)}</li>
      {/each}
      {#if faults.length > mostFaults}<li>{t('proof.more', { count: faults.length - mostFaults })}</li>{/if}
    </ul>
    <p>{t('proof.advice')}</p>
  {:else}
    <p>{t('proof.how')}</p>
    {#if entries.some(({ seq }) => proofs.nonces.has(seq))}<p>{t('proof.yours')}</p>{/if}
  {/if}
  {#if commitment}
    <div>
      <span class="label">{t('proof.commitment')}</span>
      <div class="row">
        <code class="grow">{commitment}</code>
        <button type="button" class="button" onclick={() => copy(commitment)}>{t('proof.copy')}</button>
      </div>
      <p class="hint">{t('proof.compare')}</p>
    </div>
  {/if}
  {#if entries.length === 0 && !log.hasEarlier}
    <p><span class="label">{t('proof.first')}</span><code>{proofs.firstCommitment}</code></p>
  {/if}
  <p class="hint">{t('proof.limits')}</p>
  {#if entries.some(({ proof }) => proof)}
    <details>
      <summary>{t('proof.raw')}</summary>
      {#each entries as { seq, proof } (seq)}
        {#if proof}<p class="hint">{t('proof.entry', { seq })}: <code>{JSON.stringify(proof)}</code></p>{/if}
      {/each}
    </details>
  {/if}
  {#if entries.length === 0 && proofs.faults.length > proofs.acknowledged}
    <button type="button" class="button" onclick={acknowledge}>{t('proof.acknowledge')}</button>
  {/if}
</Dialog>

<style>
  .faults {
    color: var(--danger);
    font-weight: 600;
  }
  code {
    flex-basis: 0;
    word-break: break-all;
  }
</style>
