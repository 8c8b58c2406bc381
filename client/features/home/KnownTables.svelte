<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import type { TableSummary } from '#shared/protocol/messages.ts';
  import { tablePath } from '#client/browser/route.svelte.ts';
  import { api } from '#client/connection/api.ts';
  import { forgetTable, keysFor, type KnownTable, knownTables } from '#client/connection/known-tables.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';

  let tables = $state.raw(knownTables());
  const summaries = $state<Record<string, TableSummary>>({});

  const isWaiting = ({ id }: KnownTable): number => Number(summaries[id]?.waiting ?? false);
  const listed = $derived(tables.toSorted((a, b) => isWaiting(b) - isWaiting(a)));

  async function ask({ id }: KnownTable): Promise<void> {
    const reply = await api<TableSummary>(`/${id}`, { key: keysFor(id)[0] });
    if (reply.ok) summaries[id] = reply.value;
  }

  onMount(() => tables.slice(0, 30).forEach(ask));

  const forget = ({ id, name }: KnownTable): Promise<void> =>
    confirmThen(t('home.forget', { name }), t('home.forget.warning'), () => {
      forgetTable(id);
      tables = knownTables();
    });
</script>

{#if tables.length > 0}
  <section class="stack" aria-labelledby="known">
    <h2 id="known" class="eyebrow">{t('home.yours')}</h2>
    <ul class="stack tight">
      {#each listed as table (table.id)}
        {const summary = $derived(summaries[table.id])}
        <li class={['panel', { waiting: summary?.waiting }]}>
          <a class="grow" href={tablePath(table.id, keysFor(table.id)[0])}>
            <strong>{summary?.name ?? table.name}</strong>
            <span class="hint">{t(`ruleset.${table.ruleset}`)}{summary && ` · ${t(`role.${summary.role}`)}`}</span>
          </a>
          {#if summary?.waiting}<span class="move">{t('alert.yourMove')}</span>{/if}
          <button
            type="button"
            class="button icon quiet"
            aria-label={t('home.forget', { name: table.name })}
            onclick={() => forget(table)}
          >
            <X size={18} />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-right: 6px;
  }
  a {
    display: grid;
    padding: 10px 16px;
    text-decoration: none;
  }
  .waiting {
    border-color: var(--move);
  }
  .move {
    color: var(--move);
    font-weight: 600;
  }
</style>
