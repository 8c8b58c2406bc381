<script lang="ts">
  import { fighterOf, targetsOf } from '#shared/encounter/fighters.ts';
  import type { Fighter } from '#shared/encounter/model.ts';
  import { hasBegun } from '#shared/encounter/turns.ts';
  import type { CommandInput } from '#shared/table/commands/schemas.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import { revealingName } from '../fighters/choices.ts';
  import NumberRow from './NumberRow.svelte';

  let { fighter, onclose }: { fighter: Fighter; onclose(): void } = $props();
  const table = useTable();

  const { id } = $derived(fighter);
  const prompt = $derived(table.fight.prompts[0]?.number);

  async function sendAndClose(command: CommandInput): Promise<void> {
    if (await table.send(command)) onclose();
  }

  /** What giving this fighter the turn would cost or grant, besides the turn itself. */
  const costs = $derived.by(() => {
    const { turn, round, prompts } = table.fight;
    const pending = prompts.find(({ kind }) => kind !== 'turn');
    return [
      turn && hasBegun(turn) && t('gm.giveTurn.loses', { name: table.nameOf(turn.fighter) }),
      pending && t('gm.giveTurn.lapses', { name: table.nameOf(pending.fighter) }),
      fighter.actedIn >= round && t('gm.giveTurn.extra', { name: fighter.name }),
    ]
      .filter(Boolean)
      .join(' ');
  });

  function giveTurn(number: number): void {
    const give = (): Promise<void> => sendAndClose({ type: 'giveTurn', prompt: number, fighter: id });
    void (costs ? confirmThen(t('gm.giveTurn'), costs, give) : give());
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
    <button type="button" class="button" onclick={() => giveTurn(prompt)}>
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
          {revealingName(fighterOf(table.fight, target))}
        </button>
      {/each}
    </div>
  </fieldset>
{/if}
