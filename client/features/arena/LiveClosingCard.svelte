<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import ClosingCard from './ClosingCard.svelte';
  import { reachBack } from './reach-back.svelte.ts';

  const table = useTable();
  const isWhole = reachBack(table.connection, () => table.fight.began ?? 0);
</script>

<ClosingCard fight={table.fight} entries={isWhole() ? table.connection.log.entries : undefined} />
