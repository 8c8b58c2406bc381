<script lang="ts">
  import Switch from '#client/ui/Switch.svelte';
  import { isKnown } from '#shared/encounter/fighters.ts';
  import type { Fighter, Recruit } from '#shared/encounter/model.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import PickMany from '#client/ui/PickMany.svelte';
  import TextField from '#client/ui/TextField.svelte';
  import { fighterChoice } from '../fighters/choices.ts';
  import KeepButtons from './KeepButtons.svelte';
  import { entryOf, recruitOf } from './library.svelte.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  const unowned = table.fighters.filter(isKnown).filter(({ id }) => !table.view.owners[id]);
  let name = $state(table.view.name);
  let ids = $state(unowned.filter(({ claimable }) => !claimable).map(({ id }) => id));

  let withMap = $state(true);
  const map = $derived(withMap ? table.fight.map : undefined);

  /** Each is one fighter, with the side, the secrets and the squad that it has now. */
  const prepared = (fighter: Fighter): Recruit => ({
    ...recruitOf(fighter),
    side: fighter.side,
    copies: 1,
    at: map && fighter.at,
    squad: fighter.squad ? `${unowned.findIndex(({ squad }) => squad === fighter.squad)}` : false,
    hidden: Boolean(fighter.hidden),
    veiled: Boolean(fighter.veiled),
    claimable: Boolean(fighter.claimable),
  });
  const fighters = $derived(unowned.filter(({ id }) => ids.includes(id)).map(prepared));
</script>

<Dialog title={t('library.keepEncounter')} {onclose}>
  <p class="hint">{t('library.encounterHint')}</p>
  <TextField label={t('common.name')} required bind:value={name} />
  <PickMany label={t('library.who')} choices={unowned.map(fighterChoice)} bind:values={ids} />
  {#if table.fight.map}<Switch label={t('library.withMap')} bind:checked={withMap} />{/if}
  <KeepButtons entry={{ ...entryOf(table.rules.id, 'encounters', name.trim(), fighters), map }} onkept={onclose} />
</Dialog>
