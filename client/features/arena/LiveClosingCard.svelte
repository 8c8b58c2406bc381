<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import ClosingCard from './ClosingCard.svelte';
  import { reachBack } from './reach-back.svelte.ts';

  let { wide = false }: { wide?: boolean } = $props();
  const table = useTable();
  const began = $derived(table.fight.began ?? 0);
  const isWhole = reachBack(table.connection, () => began);
</script>

<ClosingCard {began} entries={isWhole() ? table.connection.log.entries : undefined} {wide} />
