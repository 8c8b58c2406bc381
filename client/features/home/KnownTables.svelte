<script lang="ts">
  import { onMount } from 'svelte';
  import type { TableSummary } from '#shared/protocol/messages.ts';
  import { tablePath } from '#client/browser/address.ts';
  import { api } from '#client/connection/api.ts';
  import { forgetTable, keysFor, type KnownTable, knownTables } from '#client/connection/known-tables.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import { unsubscribe } from '../alerts/push.ts';
  import KnownPlace from './KnownPlace.svelte';

  let tables = $state.raw(knownTables());
  const summaries = $state<Record<string, TableSummary>>({});

  const isWaiting = ({ id }: KnownTable): number => Number(summaries[id]?.waiting ?? false);
  const listed = $derived(tables.toSorted((a, b) => isWaiting(b) - isWaiting(a)));

  /** Tables that were deleted, or whose key was replaced. Asking again would only count as a wrong key. */
  let lost = $state.raw<string[]>([]);
  const refreshEvery = 30_000;

  async function ask({ id }: KnownTable): Promise<void> {
    const reply = await api<TableSummary>(`/${id}?phase`, { key: keysFor(id)[0] });
    if (reply.ok) summaries[id] = reply.value;
    if (reply.ok || reply.code !== 'bad-key') return;
    delete summaries[id];
    lost = [...lost, id];
  }

  function refresh(): void {
    if (document.hidden) return;
    tables = knownTables();
    for (const table of tables.slice(0, 30)) if (!lost.includes(table.id)) void ask(table);
  }

  onMount(() => {
    refresh();
    const timer = setInterval(refresh, refreshEvery);
    return () => clearInterval(timer);
  });

  function detailsOf({ id, ruleset }: KnownTable): string {
    const { role, phase } = summaries[id] ?? {};
    const state = lost.includes(id) ? t('home.lost') : phase && t(`home.phase.${phase}`);
    return [t(`ruleset.${ruleset}`), role && t(`role.${role}`), state].filter(Boolean).join(' · ');
  }

  const forget = ({ id, name }: KnownTable): Promise<void> =>
    confirmThen(t('home.forget', { name }), t('home.forget.warning'), () => {
      // A table that cannot be reached keeps sending until the switch is turned off.
      unsubscribe(`/tables/${id}`, keysFor(id, ['gm', 'player'])).catch(() => undefined);
      forgetTable(id);
      tables = knownTables();
    });
</script>

<svelte:window onfocus={refresh} ononline={refresh} />
<svelte:document onvisibilitychange={refresh} />

{#if tables.length > 0}
  <section class="stack" aria-labelledby="known">
    <h2 id="known" class="eyebrow">{t('home.yours')}</h2>
    <ul class="stack tight">
      {#each listed as table (table.id)}
        {const summary = $derived(summaries[table.id])}
        <KnownPlace
          name={summary?.name ?? table.name}
          details={detailsOf(table)}
          href={tablePath(table.id, keysFor(table.id)[0])}
          waiting={summary?.waiting ? t('alert.yourMove') : undefined}
          onforget={() => forget(table)}
        />
      {/each}
    </ul>
  </section>
{/if}
