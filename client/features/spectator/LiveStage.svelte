<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import Stage from '../stage/Stage.svelte';
  import LiveClosingCard from './LiveClosingCard.svelte';

  const table = useTable();
</script>

{#if table.fight.phase === 'over'}
  <div class="ending">
    <LiveClosingCard />
    <Stage />
  </div>
{:else}
  <Stage />
{/if}

<style>
  .ending {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 460px), 1fr));
    gap: 12px;
  }
</style>
