<script lang="ts">
  import type { FighterId } from '#shared/encounter/model.ts';
  import { mayBeLooted } from '#shared/table/control.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import { holdOnChange } from '#client/ui/taps.ts';
  import { fighterChoice } from '../fighters/choices.ts';
  import { thingsOf } from './goods.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  const fallen = $derived(
    table.fighters
      .filter((each) => mayBeLooted(table.view, each))
      .map((fighter) => ({ fighter, things: thingsOf(table, fighter) })),
  );
  const takers = $derived(table.fighters.filter(({ id, out }) => !out && table.controls(id)));
  let chosen = $state<FighterId>();
  const to = $derived(
    (takers.find(({ id }) => id === chosen) ?? takers.find(({ id }) => table.view.owners[id]) ?? takers[0])?.id,
  );
  /** Someone else's tap can slide another thing under this finger. */
  const layout = $derived(fallen.map(({ things }) => things.length).join());

  const take = (from: FighterId, key?: string): unknown =>
    to && table.send({ type: 'give', from, to, things: key ? [{ key }] : undefined });
</script>

<Dialog title={t('loot.open')} {onclose}>
  {#if takers.length > 1 && fallen.length > 0}
    <PickOne
      label={t('loot.who')}
      choices={takers.map(fighterChoice)}
      bind:value={() => to, (value) => (chosen = value)}
    />
  {/if}
  <div class="stack" {@attach holdOnChange(() => layout)}>
    {#each fallen as { fighter, things } (fighter.id)}
      <section class="stack tight" aria-label={fighter.name}>
        <h3>{fighterChoice(fighter).label}</h3>
        <div class="row">
          {#each things as { key, label } (key)}
            <button
              type="button"
              class="button"
              disabled={!to}
              aria-label={t('loot.take', { thing: label })}
              onclick={() => take(fighter.id, key)}
            >
              {label}
            </button>
          {:else}
            <p class="hint">{t(fighter.sheet ? 'loot.nothing' : 'refusal.loot-is-secret')}</p>
          {/each}
          {#if things.length > 1}
            <button type="button" class="button primary" disabled={!to} onclick={() => take(fighter.id)}>
              {t('loot.all')}
            </button>
          {/if}
        </div>
      </section>
    {:else}
      <p role="status">{t('loot.nobody')}</p>
    {/each}
  </div>
  {#if to && fallen.length > 0}<p class="hint">{t('loot.hint', { name: table.nameOf(to) })}</p>{/if}
</Dialog>
