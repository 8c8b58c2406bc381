<script lang="ts">
  import { positionOf } from '#shared/estimate/position.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import ChanceBar from './ChanceBar.svelte';
  import { Estimator } from './estimator.svelte.ts';

  const table = useTable();
  const estimator = new Estimator(table.ui, () => positionOf(table.rules, table.fight, []));
  const { estimate, working } = $derived(estimator);
</script>

<section class="panel stack tight" aria-label={t('estimate.forecast')}>
  <h2 class="eyebrow">{t('estimate.forecast')}</h2>
  {#if estimate}
    <ChanceBar {estimate} fight={table.fight} {working} />
    <p class="hint">
      {t('estimate.length', { rounds: Math.round(estimate.rounds / estimate.runs) })}
      {t('estimate.method', { runs: estimate.runs })}
    </p>
  {:else}
    <p class="hint">{t(working ? 'estimate.working' : 'estimate.none')}</p>
  {/if}
</section>

<style>
  section {
    padding: 10px 14px;
  }
</style>
