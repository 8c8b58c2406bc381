<!-- The whole of a list that the front page shows the start of. -->
<script lang="ts">
  import { rankingPost } from '#shared/community/posts.ts';
  import type { CharacterView, Page, TableCard } from '#shared/community/views.ts';
  import type { Reply } from '#client/connection/api.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { Task } from '#client/ui/task.svelte.ts';
  import { toastRefusal } from '#client/ui/toasts.svelte.ts';
  import CharacterRow from './CharacterRow.svelte';
  import { useCommunity } from './community.svelte.ts';
  import DuelCard from './DuelCard.svelte';
  import { openPost } from './open.ts';
  import OpenTableCard from './OpenTableCard.svelte';
  import Paged from './Paged.svelte';
  import RankingRow from './RankingRow.svelte';
  import ResultRow from './ResultRow.svelte';

  let { list }: { list: 'ranking' | 'results' | 'duels' | 'tables' | 'reviews' } = $props();
  const community = useCommunity();
  const paged = $derived({ path: `/lists/${list}`, empty: t(`community.list.${list}.empty`) });
  /** So many fit in one post, whatever their names. */
  const mostPosted = 200;

  const posting = new Task();

  async function postRanking(): Promise<void> {
    const ranked: CharacterView[] = [];
    let after: string | undefined = '';
    while (after !== undefined && ranked.length < mostPosted) {
      const reply: Reply<Page<CharacterView>> = await community.read(
        `/lists/ranking${after && `?after=${encodeURIComponent(after)}`}`,
      );
      if (!reply.ok) return toastRefusal(reply);
      ranked.push(...reply.value.items);
      after = reply.value.next;
    }
    const note = after && t('community.post.cut', { count: ranked.length });
    await openPost((markup) => rankingPost(t, markup, community.front.name, ranked), note);
  }
</script>

<section class={['stack', { 'panel box narrow': list === 'ranking' || list === 'results' }]} aria-labelledby="list">
  <div class="row">
    <h2 id="list" class="grow">{t(`community.list.${list}`)}</h2>
    {#if list === 'ranking'}<button
        type="button"
        class="button quiet small"
        aria-disabled={posting.isRunning}
        onclick={() => posting.run(postRanking)}
      >
        {t('export.open')}
      </button>{/if}
  </div>
  {#if list === 'ranking'}
    <p class="hint">{t('community.ranking.hint')}</p>
    <Paged {...paged} class="">
      {#snippet item(character: CharacterView, place)}<RankingRow {character} {place} full />{/snippet}
    </Paged>
  {:else if list === 'results'}
    <Paged {...paged}>{#snippet item(table: TableCard)}<ResultRow {table} />{/snippet}</Paged>
  {:else if list === 'reviews'}
    <Paged {...paged} class="cards">
      {#snippet item(character: CharacterView)}<CharacterRow {character} boxed />{/snippet}
    </Paged>
  {:else}
    <Paged {...paged} class="cards">
      {#snippet item(table: TableCard)}{#if table.sides}<DuelCard {table} />{:else}<OpenTableCard
            {table}
          />{/if}{/snippet}
    </Paged>
  {/if}
</section>

<style>
  .narrow {
    max-width: 720px;
  }
</style>
