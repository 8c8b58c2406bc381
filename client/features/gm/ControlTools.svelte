<script lang="ts">
  import type { Fighter } from '#shared/encounter/model.ts';
  import { personText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import PickOne from '#client/ui/PickOne.svelte';
  import Select from '#client/ui/Select.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import ComputerChoice from '../computer/ComputerChoice.svelte';
  import { sideChoices } from '../fighters/choices.ts';
  import { changeSide } from '../sheets/recruiting.ts';

  let { fighter }: { fighter: Fighter } = $props();
  const table = useTable();

  const { id } = $derived(fighter);
  const owner = $derived(table.view.owners[id]);
  const secret = $derived(Boolean(fighter.hidden || fighter.veiled));
  const players = $derived([
    { value: 'npc', label: t('control.npc') },
    { value: 'open', label: t('add.claimable'), disabled: secret },
    ...Object.entries(table.view.seats)
      .filter(([seat, { role }]) => role === 'player' || seat === owner)
      .map(([value, seat]) => ({ value, label: personText(t, seat.name), disabled: secret })),
  ]);

  const assign = (to: string): Promise<boolean> =>
    table.send({
      type: 'assignFighter',
      fighter: id,
      seat: to in table.view.seats ? to : null,
      claimable: to === 'open',
    });
</script>

<Select
  label={t('control.player')}
  choices={players}
  bind:value={() => owner ?? (fighter.claimable ? 'open' : 'npc'), assign}
/>
{#if secret}<p class="hint">{t('control.secret')}</p>{/if}
<ComputerChoice {fighter} />
<PickOne
  label={t('add.side')}
  choices={sideChoices(table.fighters)}
  bind:value={() => fighter.side, (side) => changeSide(table, fighter, side)}
/>
{#if !owner || secret}
  {#each ['hidden', 'veiled'] as const as kind (kind)}
    <Switch
      label={t(`secret.${kind}`)}
      hint={t(`secret.${kind}.hint`)}
      bind:checked={() => Boolean(fighter[kind]), (on) => table.send({ type: 'setSecrecy', fighter: id, [kind]: on })}
    />
  {/each}
{/if}
<button type="button" class="button" onclick={() => table.send({ type: 'bench', fighter: id, benched: true })}>
  {t('bench.send')}
</button>
<button type="button" class="button danger" onclick={() => table.send({ type: 'removeFighter', fighter: id })}>
  {t('gm.remove')}
</button>
