<script lang="ts">
  import { standing } from '#shared/encounter/fighters.ts';
  import { deedsIn, positionOf } from '#shared/estimate/position.ts';
  import type { LogEntry } from '#shared/table/journal.ts';
  import type { TableView } from '#shared/table/views.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import ChanceBar from './ChanceBar.svelte';
  import { Estimator } from './estimator.svelte.ts';

  interface Props {
    view: TableView;
    log: { entries: LogEntry[]; isUndone(entry: LogEntry): boolean };
  }

  let { view, log }: Props = $props();
  const table = useTable();
  const { rules } = table;

  const estimator = new Estimator(table.ui, () => {
    // A GM's replay has the secret numbers too, and this figure is only ever made of public ones.
    const secret = standing(view.fight).some(({ veiled, hidden }) => veiled || hidden);
    if (secret || !table.view.settings.estimate) return null;
    const deeds = deedsIn(log.entries, (entry) => log.isUndone(entry));
    return positionOf(rules, view.fight, deeds);
  });
</script>

{#if estimator.estimate}<ChanceBar estimate={estimator.estimate} fight={view.fight} working={estimator.working} />{/if}
