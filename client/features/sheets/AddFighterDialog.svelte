<script lang="ts">
  import { limits } from '#shared/base/limits.ts';
  import type { Recruit } from '#shared/encounter/model.ts';
  import type { Payloads } from '#shared/table/commands/schemas.ts';
  import { sideText } from '#shared/text/phrases.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import Lazy from '#client/ui/Lazy.svelte';
  import NumberField from '#client/ui/NumberField.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import Tabs from '#client/ui/Tabs.svelte';
  import { toastRefusal } from '#client/ui/toasts.svelte.ts';
  import { sideChoices } from '../fighters/choices.ts';
  import { importDraft } from '../import/draft.ts';
  import type { Picking } from '../library/actions.ts';
  import { inBatches, likelySide, playersAreSplit, sideAgainst, tooMuchFor, withChoices } from './recruiting.ts';
  import { awaitsRival } from './npcs.ts';
  import { openBuilder } from './open.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  // A sheet that was pasted and not yet added is where the person left off.
  let source = $state<'library' | 'import'>(importDraft(table.rules.id).value ? 'import' : 'library');
  let chosenSide = $state<string>();
  /** Follows the table until chosen, since two people may be filling this in at once. */
  const side = $derived(chosenSide ?? likelySide(table.view, table.you));
  let npc = $state({ copies: 1, squad: true, hidden: false, veiled: false, claimable: false });
  let place = $state<Payloads['addFighters']['place']>('roll');

  const split = $derived(table.isGm && !npc.claimable && playersAreSplit(table.view));
  let gatherChoice = $state<boolean>();
  /** A GM who picks a side is more likely giving a duellist an ally. */
  const gather = $derived(split && (gatherChoice ?? chosenSide === undefined));

  async function onpick(picked: Recruit[], { ownSides, more }: Picking = {}): Promise<boolean> {
    const choices = { side, sideChosen: chosenSide !== undefined, ownSides, ...(table.isGm && npc) };
    const chosen = withChoices(picked, choices);
    const playersSide = gather ? sideAgainst(chosen.map((each) => each.side)) : undefined;
    const batches = inBatches(chosen);
    const refused = batches.length > 1 && tooMuchFor(table.view, chosen);
    if (refused) toastRefusal(refused);
    if (refused) return false;
    for (const fighters of batches) {
      if (!(await table.send({ type: 'addFighters', fighters, place, playersSide }))) return false;
    }
    if (!more) onclose();
    return true;
  }

  const loadLibrary = (): Promise<typeof import('../library/LibraryPanel.svelte')> =>
    import('../library/LibraryPanel.svelte');
  /** The dialog waits for its list, which would otherwise push the buttons from under a finger. */
  const listed = Promise.allSettled([loadLibrary(), table.rules.examples()]);

  const create = (): Promise<void> => openBuilder({ onsave: (character) => onpick([character]) });
</script>

{#await listed then}
  <Dialog title={t(table.isGm ? 'add.title' : 'add.titleOwn')} wide {onclose}>
    {#if !awaitsRival(table.view)}
      <PickOne
        label={t('add.side')}
        choices={sideChoices(table.fighters)}
        bind:value={() => side, (value) => (chosenSide = value)}
      />
    {/if}
    {#if split}
      <Switch
        label={t('add.gather', { side: sideText(t, sideAgainst([side])) })}
        hint={t('add.gather.hint')}
        bind:checked={() => gather, (on) => (gatherChoice = on)}
      />
    {/if}
    {#if table.isGm}
      <div class="row fields">
        <NumberField label={t('add.copies')} min={1} max={limits.listLength} bind:value={npc.copies} />
        <button type="button" class="button" onclick={() => (npc.copies = 4)}>×4</button>
      </div>
      {#if npc.copies > 1}<Switch label={t('add.squad')} bind:checked={npc.squad} />{/if}
      <details>
        <summary>{t('add.more')}</summary>
        <div class="stack tight">
          <Switch label={t('secret.hidden')} hint={t('secret.hidden.hint')} bind:checked={npc.hidden} />
          <Switch label={t('secret.veiled')} hint={t('secret.veiled.hint')} bind:checked={npc.veiled} />
          <Switch label={t('add.claimable')} hint={t('add.claimable.hint')} bind:checked={npc.claimable} />
          {#if table.fight.phase === 'fighting'}
            <PickOne
              label={t('add.place')}
              choices={(['roll', 'first', 'next', 'last'] as const).map((value) => ({
                value,
                label: t(`add.place.${value}`),
              }))}
              bind:value={place}
            />
          {/if}
        </div>
      </details>
    {/if}
    <div class="row sources">
      <Tabs
        label={t('add.source')}
        choices={(['library', 'import'] as const).map((value) => ({ value, label: t(`add.${value}`) }))}
        bind:value={source}
      />
      <button type="button" class="button" onclick={create}>{t('add.create')}</button>
    </div>
    {#if source === 'library'}
      <Lazy load={loadLibrary} props={{ ruleset: table.rules, onpick }} />
    {:else}
      <Lazy
        load={() => import('../import/ImportPanel.svelte')}
        props={{
          rules: table.rules,
          compendium: table.view.compendium,
          scope: table.connection.id,
          isGm: table.isGm,
          openBuilder,
          onpick,
        }}
      />
    {/if}
  </Dialog>
{/await}

<style>
  .sources {
    justify-content: space-between;
  }
</style>
