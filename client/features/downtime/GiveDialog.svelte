<script lang="ts">
  import type { FighterId } from '#shared/encounter/model.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import NumberField from '#client/ui/NumberField.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import { fighterChoice } from '../fighters/choices.ts';
  import { thingsOf } from './goods.ts';

  let { from, onclose }: { from: FighterId; onclose(): void } = $props();
  const table = useTable();

  const things = $derived(thingsOf(table, table.fight.fighters[from]));
  let key = $state<string>();
  let count = $state(1);
  const thing = $derived(things.find((each) => each.key === key));
  const side = $derived(table.fight.fighters[from]?.side);
  const others = $derived(
    table.fighters.filter(({ id }) => id !== from).sort((a, b) => Number(b.side === side) - Number(a.side === side)),
  );

  // The giver may be benched or removed meanwhile.
  $effect(() => {
    if (!table.fight.fighters[from]) onclose();
  });

  async function give(to: FighterId): Promise<void> {
    if (!thing) return toast(t('give.pickFirst'), true);
    if (!(await table.send({ type: 'give', from, to, things: [{ key: thing.key, count }] }))) return;
    onclose();
    toast(t('give.done', { name: table.nameOf(to) }));
  }
</script>

<Dialog title={t('give.title', { name: table.nameOf(from) })} {onclose}>
  <PickOne
    label={t('give.what')}
    choices={things.map((each) => ({ value: each.key, label: each.label }))}
    bind:value={() => key, (value) => ([key, count] = [value, 1])}
  />
  {#if thing && thing.count > 1}<NumberField
      label={t('give.count')}
      min={1}
      max={thing.count}
      bind:value={count}
    />{/if}
  <fieldset>
    <legend class="label">{t('give.to')}</legend>
    <div class="row fill">
      {#each others as other (other.id)}
        <button type="button" class="button" aria-disabled={thing ? undefined : true} onclick={() => give(other.id)}>
          {fighterChoice(other).label}
        </button>
      {/each}
    </div>
  </fieldset>
</Dialog>
