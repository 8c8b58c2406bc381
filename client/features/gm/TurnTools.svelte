<script lang="ts">
  import { targetsOf } from '#shared/encounter/fighters.ts';
  import type { Fighter } from '#shared/encounter/model.ts';
  import type { CommandInput } from '#shared/table/commands/schemas.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import NumberRow from './NumberRow.svelte';

  let { fighter, onclose }: { fighter: Fighter; onclose(): void } = $props();
  const table = useTable();

  const { id } = $derived(fighter);
  const prompt = $derived(table.fight.prompts[0]?.number);

  async function sendAndClose(command: CommandInput): Promise<void> {
    if (!table.busy && (await table.send(command))) onclose();
  }
</script>

<h3>{t('order.title')}</h3>
<NumberRow
  label={t('term.initiative')}
  current={fighter.initiative ?? 0}
  min={-99}
  onset={(value) => table.send({ type: 'setInitiative', fighter: id, value })}
/>
<div class="row fill">
  <button type="button" class="button" onclick={() => table.send({ type: 'rerollInitiative', fighters: [id] })}>
    {t('gm.reroll')}
  </button>
  {#if !fighter.out && prompt && table.fight.turn && table.fight.turn.fighter !== id}
    <button type="button" class="button" onclick={() => sendAndClose({ type: 'giveTurn', prompt, fighter: id })}>
      {t('gm.giveTurn')}
    </button>
  {/if}
</div>
{#if !fighter.out}
  <fieldset>
    <legend class="label">{t('gm.grant')}</legend>
    <div class="row">
      {#each targetsOf(table.fight, fighter) as target (target)}
        <button type="button" class="button" onclick={() => sendAndClose({ type: 'grantAttack', fighter: id, target })}>
          {table.nameOf(target)}
        </button>
      {/each}
    </div>
  </fieldset>
{/if}
