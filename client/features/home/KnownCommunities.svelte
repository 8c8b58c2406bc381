<script lang="ts">
  import { onMount } from 'svelte';
  import type { FrontPage } from '#shared/community/views.ts';
  import { communityPath } from '#client/browser/address.ts';
  import { callApi } from '#client/connection/api.ts';
  import { type KnownCommunity, knownCommunities, memberKeys } from '#client/connection/known-communities.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import { unsubscribe } from '../alerts/push.ts';
  import { forgetCommunity } from '../community/keys.ts';
  import { countWaiting } from '../community/waiting.ts';
  import KnownPlace from './KnownPlace.svelte';

  let communities = $state.raw(knownCommunities());
  /** Null once all its keys have stopped working. */
  const fronts = $state<Record<string, FrontPage | null>>({});
  /** Asking with these again would only count as wrong keys. */
  const dead: string[] = [];
  const refreshEvery = 30_000;

  async function ask({ id, keys }: KnownCommunity): Promise<void> {
    for (const { key } of keys.filter((each) => !dead.includes(each.key))) {
      const reply = await callApi<FrontPage>(`/communities/${id}`, { key });
      if (reply.ok) fronts[id] = reply.value;
      if (reply.ok || reply.code !== 'bad-community-key') return;
      dead.push(key);
    }
    fronts[id] = null;
  }

  function refresh(): void {
    if (document.hidden) return;
    communities = knownCommunities();
    for (const each of communities.slice(0, 10)) void ask(each);
  }

  onMount(() => {
    refresh();
    const timer = setInterval(refresh, refreshEvery);
    return () => clearInterval(timer);
  });

  const forget = (community: KnownCommunity): Promise<void> =>
    confirmThen(t('home.forget', { name: community.name }), t('home.communities.forget'), () => {
      unsubscribe(`/communities/${community.id}`, memberKeys([community])).catch(() => undefined);
      forgetCommunity(community.id);
      communities = knownCommunities();
    });
</script>

<svelte:window onfocus={refresh} ononline={refresh} />

{#if communities.length > 0}
  <section class="stack" aria-labelledby="communities">
    <h2 id="communities" class="eyebrow">{t('home.communities')}</h2>
    <ul class="stack tight">
      {#each communities as community (community.id)}
        {const front = $derived(fronts[community.id])}
        <KnownPlace
          name={front?.name ?? community.name}
          details={[t(`ruleset.${community.ruleset}`), front === null ? t('home.lost') : front?.you?.name]
            .filter(Boolean)
            .join(' · ')}
          href={communityPath(community.id)}
          waiting={front && countWaiting(front) > 0 ? t('home.communities.waiting') : undefined}
          onforget={() => forget(community)}
        />
      {/each}
    </ul>
  </section>
{/if}
