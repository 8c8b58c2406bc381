<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import ClosingCard from './ClosingCard.svelte';

  const table = useTable();
  const { connection } = table;
  const { log } = connection;
  const pageSize = 500;

  const first = $derived(log.entries[0]?.seq);
  const whole = $derived(first !== undefined && (first <= (table.fight.began ?? 0) || !log.hasEarlier));

  // Runs again with each page, and after a lost connection.
  $effect(() => {
    if (first !== undefined && !whole && connection.online) void log.loadEarlier(pageSize);
  });
</script>

<ClosingCard fight={table.fight} entries={whole ? log.entries : undefined} />
