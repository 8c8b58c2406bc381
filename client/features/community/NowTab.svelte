<script lang="ts">
  import type { Page, TableCard } from '#shared/community/views.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Bracket from './Bracket.svelte';
  import { useCommunity } from './community.svelte.ts';
  import DuelCard from './DuelCard.svelte';
  import OpenTableCard from './OpenTableCard.svelte';
  import OwnCharacters from './OwnCharacters.svelte';
  import RankingRow from './RankingRow.svelte';
  import ResultRow from './ResultRow.svelte';
  import Section from './Section.svelte';
  import Waiting from './Waiting.svelte';
  import { needsCharacter, ownTables } from './waiting.ts';

  const community = useCommunity();
  const { front, you } = $derived(community);

  /** One's own come first, and only there are the private ones. */
  function withOwn({ items }: Page<TableCard>, isDuel: boolean): TableCard[] {
    const own = ownTables(front).filter(({ sides }) => Boolean(sides) === isDuel);
    return [
      ...own.map((table) => items.find(({ id }) => id === table.id) ?? table),
      ...items.filter(({ id }) => !own.some((table) => table.id === id)),
    ];
  }

  const duels = $derived(withOwn(front.duels, true));
  /** A referee annuls a duel from the whole list. */
  const hasMoreOfDuels = $derived(Boolean(front.duels.next) || (community.isReferee && front.duels.items.length > 0));
  const tables = $derived(withOwn(front.tables, false));
</script>

<div class="columns">
  <div class="stack">
    {#if you}<Waiting />{/if}
    <Section title={t('community.list.duels')} more={hasMoreOfDuels && 'duels'}>
      {#if duels.length > 0}
        <ul class="cards">
          {#each duels as table (table.id)}<DuelCard {table} brief />{/each}
        </ul>
      {:else}
        <p class="panel box hint">{t(you ? 'community.list.duels.empty' : 'community.list.duels.empty.visitor')}</p>
      {/if}
    </Section>
    {#if front.tournament}{#key front.tournament.id}<Bracket tournament={front.tournament} brief />{/key}{/if}
    {#if tables.length > 0}
      <Section title={t('community.list.tables')} more={Boolean(front.tables.next) && 'tables'}>
        <ul class="cards">
          {#each tables as table (table.id)}<OpenTableCard {table} />{/each}
        </ul>
      </Section>
    {/if}
  </div>
  <div class="stack">
    {#if you && !needsCharacter(front)}<OwnCharacters />{/if}
    <Section title={t('community.list.ranking')} boxed more={front.ranking.items.length > 0 && 'ranking'}>
      {#if front.ranking.items.length > 0}
        <ol>
          {#each front.ranking.items as character, place (character.id)}<RankingRow {character} {place} />{/each}
        </ol>
      {:else}
        <p class="hint">{t('community.list.ranking.empty')}</p>
      {/if}
    </Section>
    <Section title={t('community.list.results')} boxed more={front.results.items.length > 0 && 'results'}>
      {#if front.results.items.length > 0}
        <ul>
          {#each front.results.items as table (table.id)}<ResultRow {table} brief />{/each}
        </ul>
      {:else}
        <p class="hint">{t('community.list.results.empty')}</p>
      {/if}
    </Section>
  </div>
</div>

<style>
  .columns {
    display: grid;
    gap: 12px 18px;
    align-items: start;
  }
  @media (min-width: 900px) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 320px;
    }
  }
</style>
