<!-- A fighter's card or, far from sight in a long list, only their name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FighterId } from '#shared/encounter/model.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import type { NearRows } from '#client/ui/near-rows.svelte.ts';
  import OrderCard from './OrderCard.svelte';

  let { id, index, near, handle }: { id: FighterId; index: number; near: NearRows; handle?: Snippet } = $props();
  const table = useTable();
  /** They may be removed while the GM drags the order. */
  const fighter = $derived(table.fight.fighters[id]);
  /** A screen reader must find whose turn it is, however far that is from sight. */
  const isMarked = $derived((table.fight.turn?.fighter ?? table.fight.marker) === id);
</script>

<li data-row={id} {@attach near.row}>
  {#if !isMarked && !near.has(id, index)}
    <p class="far">{fighter?.name}</p>
  {:else if fighter}
    <OrderCard {fighter} {handle} />
  {/if}
</li>

<style>
  li {
    list-style: none;
  }
  .far {
    height: var(--row-height, 64px);
    padding: 9px 12px;
    overflow: hidden;
  }
</style>
