<!-- What a player has at a table with no GM at hand: the first steps explained, and what to do once it is over. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { isComputers, playerFor } from '#shared/table/control.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { storePortraits } from '../editor/store-picture.ts';
  import { openInvitations } from '../invite/open.ts';
  import { openAddFighter } from '../sheets/open.ts';
  import { pickFor } from './begin.ts';
  import { hintAt } from './hint.ts';
  import { keepPractice } from './tidy.ts';

  const table = useTable();
  const { connection } = table;
  const { fight } = $derived(table);

  onMount(async () => {
    const picked = pickFor(connection.id);
    const pick = picked.read();
    if (!pick || table.own.length > 0) return;
    if (pick === 'own') return void openAddFighter();
    const [fighter = { ...pick, portrait: undefined }] = (await storePortraits(connection, [pick])) ?? [];
    if (await table.send({ type: 'addFighters', fighters: [{ ...fighter, side: 'A' }] })) picked.clear();
  });

  const hint = $derived(hintAt(table));

  /** Whoever the table is waiting for, if their player has gone. */
  const deserted = $derived(
    fight.prompts.find((prompt) => {
      const seat = playerFor(table.view, prompt);
      return (
        seat &&
        connection.online &&
        seat !== table.you.seat &&
        !connection.presence.online.includes(seat) &&
        !isComputers(table.view, prompt)
      );
    })?.fighter,
  );

  // The table may hold the only copy of a sheet that was written here.
  $effect(() => {
    if (table.own.some(({ editedAt }) => editedAt)) keepPractice(connection.id);
  });

  function invite(): Promise<void> {
    keepPractice(connection.id);
    return openInvitations();
  }
</script>

{#if fight.phase === 'over' && table.own.length > 0}
  <div class="row fill">
    <button type="button" class="button primary" onclick={() => table.send({ type: 'nextFight', keepDamage: false })}>
      {t('practice.rematch')}
    </button>
    {#if table.view.computers}<button type="button" class="button" onclick={invite}>
        {t('practice.invite')}
      </button>{/if}
  </div>
{:else if deserted}
  <button
    type="button"
    class="button"
    onclick={() => table.send({ type: 'setComputer', fighter: deserted, on: true, locale: t.locale })}
  >
    {t('practice.deserted', { name: table.nameOf(deserted) })}
  </button>
{:else if hint}
  <p class="notice" role="note">{t.lookUp(hint)}</p>
{/if}

<style>
  p {
    padding-block: 5px;
    font-size: 0.8125rem;
  }
</style>
