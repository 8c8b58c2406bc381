<!-- What a player has at a table with no GM at hand: the first steps explained, and what to do once it is over. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { TableEvent } from '#shared/table/events.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { storePortraits } from '../editor/portrait.ts';
  import { openInvitations } from '../invite/open.ts';
  import { openAddFighter } from '../sheets/open.ts';
  import { currentHighlight } from '../stage/highlight.ts';
  import { pickFor } from './begin.ts';

  const table = useTable();
  const { connection, rules } = table;
  const { fight } = $derived(table);

  onMount(async () => {
    const picked = pickFor(connection.id);
    const pick = picked.read();
    if (!pick || table.own.length > 0) return;
    if (pick === 'own') return void openAddFighter();
    const [fighter = { ...pick, portrait: undefined }] = (await storePortraits(connection, [pick])) ?? [];
    if (await table.send({ type: 'addFighters', fighters: [{ ...fighter, side: 'A' }] })) picked.clear();
  });

  /** Hints are for the start of the log, where one can tell what has happened for the first time. */
  const events = $derived(
    connection.log.hasEarlier ? undefined : connection.log.entries.flatMap((entry) => entry.events),
  );
  const hasDone = (type: TableEvent['type']): boolean =>
    events?.some((event) => event.type === type && 'who' in event && table.owns(event.who.id)) ?? true;
  const hint = $derived.by(() => {
    const [prompt, shown] = [fight.prompts.find((each) => table.isMine(each)), currentHighlight(table)];
    const criticals = events?.filter((event) => event.type === 'defended' && event.outcome?.critical).length;
    if (prompt?.kind === 'defence') return hasDone('defended') ? undefined : `practice.hint.defence.${rules.id}`;
    if (shown?.kind === 'exchange' && shown.outcome?.critical && criticals === 1)
      return `practice.hint.critical.${shown.outcome.critical}`;
    return prompt?.kind === 'turn' && !hasDone('attacked') ? `practice.hint.attack.${rules.id}` : undefined;
  });
</script>

{#if fight.phase === 'over'}
  <div class="row fill">
    <button type="button" class="button primary" onclick={() => table.send({ type: 'nextFight', keepDamage: false })}>
      {t('practice.rematch')}
    </button>
    {#if table.view.computers}<button type="button" class="button" onclick={openInvitations}>
        {t('practice.invite')}
      </button>{/if}
  </div>
{:else if hint}
  <p class="notice" role="note">{t.lookUp(hint)}</p>
{/if}

<style>
  p {
    padding-block: 5px;
    font-size: 0.8125rem;
  }
</style>
