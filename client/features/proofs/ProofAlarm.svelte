<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { explainProofs } from './open.ts';

  const { proofs } = useTable().connection;

  $effect(() => proofs.remember());
</script>

{#if proofs.faults.length > proofs.acknowledged}
  <div role="alert">
    <button type="button" onclick={() => explainProofs()}>
      <strong>✗ {t('proof.alarm')}</strong>
      <u>{t('proof.details')}</u>
    </button>
  </div>
{/if}

<style>
  button {
    width: 100%;
    min-height: var(--target);
    padding: 8px 16px;
    background: var(--danger);
    color: var(--page);
    text-align: center;
  }
</style>
