<script lang="ts">
  import { isKnown, standingSides } from '#shared/encounter/fighters.ts';
  import type { FighterId } from '#shared/encounter/model.ts';
  import type { Payloads } from '#shared/table/commands/schemas.ts';
  import { sideText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import PickMany from '#client/ui/PickMany.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import { fighterChoice } from '../fighters/choices.ts';
  import SurpriseFromTest from './SurpriseFromTest.svelte';
  import { sheetFlags } from '#shared/compendium/house.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  let initiative = $state<Payloads['start']['initiative']>('roll');
  let pickedFirst = $state<FighterId>();
  let pickedSurprised = $state<FighterId[]>([]);
  let mode = $state<string>();

  // Until the fight starts, a player may take their fighter away.
  const first = $derived(table.fight.order.find((id) => id === pickedFirst) ?? table.fight.order[0] ?? '');
  const surprised = $derived(pickedSurprised.filter((id) => table.fight.fighters[id]));
  const choices = $derived(table.fighters.map(fighterChoice));

  const membersOf = (side: string): FighterId[] =>
    table.fighters.flatMap((each) => (each.side === side ? each.id : []));

  $effect(() => {
    if (table.fight.phase !== 'setup') onclose();
  });

  async function onsubmit(): Promise<void> {
    const order = initiative === 'agreed' ? [first, ...table.fight.order.filter((id) => id !== first)] : undefined;
    if (await table.send({ type: 'start', initiative, order, surprised, mode })) onclose();
  }
</script>

<Dialog title={t('start.title')} {onclose} {onsubmit}>
  {#each table.fighters.filter(isKnown).filter(({ id }) => table.view.owners[id]) as { id, name, sheet } (id)}
    {const warnings = $derived(
      sheetFlags(table.rules, sheet, table.view.compendium).map(({ key, facts }) => t(`warning.${key}`, facts)),
    )}
    {#if warnings.length > 0}<p class="notice"><strong>{name}:</strong> {warnings.join(' ')}</p>{/if}
  {/each}
  <PickOne
    label={t('start.initiative')}
    choices={(['roll', 'ask', 'agreed'] as const).map((value) => ({ value, label: t(`start.initiative.${value}`) }))}
    bind:value={initiative}
  />
  {#if initiative === 'agreed'}
    <PickOne label={t('start.first')} {choices} bind:value={() => first, (id) => (pickedFirst = id)} />
    {#if choices.length > 2}<p class="hint">{t('start.first.hint')}</p>{/if}
  {/if}
  {#if table.rules.surprise}
    <PickMany label={t('start.surprised')} {choices} bind:values={() => surprised, (ids) => (pickedSurprised = ids)} />
    <SurpriseFromTest onpick={(ids) => (pickedSurprised = ids)} />
    <div class="row">
      {#each standingSides(table.fight) as side (side)}
        <button type="button" class="button quiet" onclick={() => (pickedSurprised = membersOf(side))}>
          {t('start.surprised.side', { side: sideText(t, side) })}
        </button>
      {/each}
    </div>
    <p class="hint">{t('start.surprised.hint')}</p>
  {/if}
  {#each table.rules.modes as each (each)}
    <Switch
      label={t(`mode.${each}`)}
      hint={t(`mode.${each}.hint`)}
      bind:checked={() => mode === each, (on) => (mode = on ? each : undefined)}
    />
  {/each}
  {#snippet footer()}<button class="button primary">{t('start.title')}</button>{/snippet}
</Dialog>
