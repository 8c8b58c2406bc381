<script lang="ts">
  import { isKnown } from '#shared/encounter/fighters.ts';
  import type { FighterId } from '#shared/encounter/model.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import Lazy from '#client/ui/Lazy.svelte';
  import ComputerChoice from '../computer/ComputerChoice.svelte';
  import SheetBody from '../sheets/SheetBody.svelte';

  let { id, onclose }: { id: FighterId; onclose(): void } = $props();
  const table = useTable();

  const fighter = $derived(table.fight.fighters[id]);
  $effect(() => {
    if (!fighter) onclose();
  });
</script>

{#if fighter}
  <Dialog title={fighter.name} {onclose}>
    {#if table.isGm && isKnown(fighter)}
      <Lazy load={() => import('../gm/FighterTools.svelte')} props={{ fighter, onclose }} />
    {:else}
      <SheetBody {fighter} />
      {#if table.owns(id) && table.allows('setComputer')}<ComputerChoice {fighter} />{/if}
      {#if table.owns(id) && table.fight.phase === 'setup'}
        <button type="button" class="button" onclick={() => table.send({ type: 'bench', fighter: id, benched: true })}>
          {t('bench.send')}
        </button>
        <button type="button" class="button danger" onclick={() => table.send({ type: 'removeFighter', fighter: id })}>
          {t('gm.remove')}
        </button>
      {/if}
    {/if}
  </Dialog>
{/if}
