<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import NumberField from '#client/ui/NumberField.svelte';
  import PickMany from '#client/ui/PickMany.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import { healthChoice } from '../fighters/choices.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  const hurt = $derived(table.fighters.filter(({ damage, out }) => damage && out !== 'down'));
  const fallen = $derived(table.fighters.filter(({ id, out }) => out === 'down' && table.view.owners[id]));
  let chosen = $state(table.fighters.flatMap(({ id, claimable }) => (table.view.owners[id] || claimable ? id : [])));
  let inFull = $state(true);
  let heal = $state(table.rules.sides / 2);
  const fighters = $derived(hurt.flatMap(({ id }) => (chosen.includes(id) ? id : [])));

  async function onsubmit(): Promise<void> {
    if (await table.send({ type: 'rest', fighters, heal: inFull ? undefined : heal })) onclose();
  }
</script>

<Dialog title={t('rest.open')} {onclose} {onsubmit}>
  {#if hurt.length > 0}
    <PickMany label={t('rest.who')} choices={hurt.map((each) => healthChoice(table, each))} bind:values={chosen} />
    <Switch label={t('rest.inFull')} hint={t('rest.hint')} bind:checked={inFull} />
    {#if !inFull}<NumberField label={t('rest.heal')} min={1} max={999} bind:value={heal} />{/if}
  {:else}
    <p>{t('rest.nobody')}</p>
  {/if}
  {#if fallen.length > 0}<p class="notice">
      {t('rest.fallen', { names: fallen.map(({ name }) => name).join(', ') })}
    </p>{/if}
  {#snippet footer()}<button class="button primary" disabled={fighters.length === 0}>{t('rest.go')}</button>{/snippet}
</Dialog>
