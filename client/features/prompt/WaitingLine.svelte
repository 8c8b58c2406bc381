<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import Nudge from '../alerts/Nudge.svelte';
  import Countdown from './Countdown.svelte';
  import { waitingLine } from './waiting.ts';

  const table = useTable();
  const { text, mine, deadline } = $derived(waitingLine(table));
  const over = $derived(table.fight.phase === 'over' && table.fight.prompts.length === 0);
</script>

<div class={['waiting', { lit: mine || over, over }]}>
  <p class="grow" role="status">{text}</p>
  {#if deadline}<Countdown {deadline} />{/if}
  {#if table.isSeated && !mine}<Nudge />{/if}
</div>

<style>
  .waiting {
    display: flex;
    flex: none;
    align-items: center;
    gap: 10px;
    min-height: 46px;
    padding: 0 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    font-weight: 600;
  }
  p {
    padding: 8px 0;
  }
  .lit {
    border-color: color-mix(in srgb, var(--move) 60%, transparent);
    background: color-mix(in srgb, var(--amber) 13%, var(--page));
    color: var(--move);
  }
  .over {
    font: 700 1.375rem var(--font-display);
    text-align: center;
  }
</style>
