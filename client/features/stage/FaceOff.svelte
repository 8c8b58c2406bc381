<script lang="ts">
  import type { Who } from '#shared/encounter/events.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import Avatar from '../fighters/Avatar.svelte';

  /** Emblems that face each other. The stage names them in words as well. */
  let { sides }: { sides: Who[][] } = $props();
  const table = useTable();
</script>

<div class="face-off" aria-hidden="true">
  {#each sides as side, place (place)}
    <div class="row">
      {#each side as who (who.id)}
        <span data-blows={who.id}><Avatar fighter={table.fight.fighters[who.id] ?? who} /></span>
      {/each}
    </div>
  {/each}
</div>

<style>
  /* It is shown only where the stage has height to spare, and `--face-off: none` hides it there too. */
  .face-off {
    --avatar-size: var(--face-off-size, 68px);
    display: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 0;
    justify-content: center;
  }
  @media (min-width: 1000px) and (min-height: 760px) {
    .face-off {
      display: var(--face-off, flex);
    }
  }
  .row {
    justify-content: center;
  }
  .row + .row {
    position: relative;
    margin-left: 64px;
  }
  .row + .row::before {
    content: '';
    position: absolute;
    inset: 8% auto 8% -33px;
    border-left: 2px solid var(--edge);
    transform: skewX(-20deg);
  }
</style>
