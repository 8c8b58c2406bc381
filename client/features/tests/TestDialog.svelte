<script lang="ts">
  import { untrack } from 'svelte';
  import { isKnown } from '#shared/encounter/fighters.ts';
  import type { FighterId } from '#shared/encounter/model.ts';
  import type { Visibility } from '#shared/table/state.ts';
  import { refusalForPeople } from '#shared/text/translator.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import LoadFailed from '#client/ui/LoadFailed.svelte';
  import NumberField from '#client/ui/NumberField.svelte';
  import PickMany from '#client/ui/PickMany.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import { fighterChoice } from '../fighters/choices.ts';
  import RollPreview from '../prompt/RollPreview.svelte';
  import { previewTest, rollOwnTest, turnPromptFor } from './roll.ts';

  interface Props {
    fighters: FighterId[];
    check?: object;
    /** The fighter's own roll, even when a GM makes it. */
    own?: boolean;
    onclose(): void;
  }

  let { onclose, own = false, ...given }: Props = $props();
  const table = useTable();
  const { rules, ui } = table;

  let chosen = $state(untrack(() => given.fighters));
  let check = $state.raw(untrack(() => given.check ?? ui.defaultCheck));
  let against = $state(rules.defaultDifficulty !== undefined || table.isGm);
  let difficulty = $state(rules.defaultDifficulty ?? rules.sides + 2);
  let opposed = $state(false);
  let rival = $state<FighterId>();
  let rivalCheck = $state.raw(ui.defaultCheck);
  let visibility = $state<Visibility>('public');

  const asking = $derived(table.isGm && !own);
  const fighters = $derived(table.fighters.filter(isKnown).filter(({ id }) => chosen.includes(id)));
  const alone = $derived(fighters.length === 1 ? fighters[0] : undefined);
  const isContest = $derived(asking && opposed && alone !== undefined);
  const rivals = $derived(table.fighters.filter(isKnown).filter(({ id }) => id !== alone?.id));
  const resister = $derived(rivals.find(({ id }) => id === rival));
  const secret = $derived(visibility !== 'public');
  /** A GM's secret roll for a fighter is outside the turn. */
  const turn = $derived(asking || !alone || (table.isGm && secret) ? undefined : turnPromptFor(table, alone.id));
  /** The turn may arrive while this is open. A test in it is public, and a secret one never becomes that by itself. */
  const blocked = $derived(turn !== undefined && secret);
  const costsAction = $derived(turn !== undefined);
  const preview = $derived(alone && previewTest(table, alone.id, check));

  $effect(() => {
    if (!asking && !alone) onclose();
  });

  async function onsubmit(): Promise<void> {
    if (blocked || (isContest && !resister)) return;
    const test = { check: { ...check }, difficulty: against ? difficulty : undefined, visibility };
    const contest = isContest && resister ? { fighter: resister.id, check: { ...rivalCheck } } : undefined;
    const sent = asking
      ? table.send({ type: 'askTest', fighters: fighters.map(({ id }) => id), ...test, against: contest })
      : alone && rollOwnTest(table, alone.id, test, turn);
    if (await sent) onclose();
  }
</script>

{#await ui.loadCheckPicker() then { default: CheckPicker }}
  <Dialog title={asking ? t('test.ask') : t('test.of', { name: alone?.name })} {onclose} {onsubmit}>
    {#if asking}<PickMany label={t('test.who')} choices={table.fighters.map(fighterChoice)} bind:values={chosen} />{/if}
    <CheckPicker {fighters} {check} onchange={(changed) => (check = changed)} />
    {#if asking && alone && rivals.length > 0}<Switch label={t('test.opposed')} bind:checked={opposed} />{/if}
    {#if isContest}
      <PickOne label={t('test.rival')} choices={rivals.map(fighterChoice)} bind:value={rival} />
      {#if resister}<CheckPicker
          fighters={[resister]}
          check={rivalCheck}
          onchange={(changed) => (rivalCheck = changed)}
        />{/if}
    {:else}
      {#if rules.defaultDifficulty === undefined}<Switch label={t('test.against')} bind:checked={against} />{/if}
      {#if against}<NumberField label={t('test.difficulty')} max={999} bind:value={difficulty} />{/if}
    {/if}
    {#if costsAction}<p class={blocked ? 'notice' : 'hint'} role="status">
        {t(blocked ? 'test.turnCame' : 'test.takesAction')}
      </p>{/if}
    {#if !costsAction || secret || table.isGm}
      <PickOne
        label={t('test.visibility')}
        choices={(['public', 'gm', 'blind'] as const).map((value) => ({ value, label: t(`test.visibility.${value}`) }))}
        bind:value={visibility}
      />
    {/if}
    {#if preview?.ok}<RollPreview {preview} />{:else if preview}<p class="problem">
        {refusalForPeople(t, preview)}
      </p>{/if}
    {#snippet footer()}
      <button class="button primary" disabled={fighters.length === 0 || blocked || (isContest && !resister)}>
        {t(asking ? 'test.ask' : costsAction ? 'test.rollAsAction' : 'test.roll')}
      </button>
    {/snippet}
  </Dialog>
{:catch}
  <LoadFailed {onclose} />
{/await}
