<script lang="ts">
  import MenuIcon from '@lucide/svelte/icons/menu';
  import { untrack } from 'svelte';
  import type { FrontPage } from '#shared/community/views.ts';
  import { release } from '#client/browser/release.svelte.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { catchFocus } from '#client/ui/catch-focus.ts';
  import DialogHost from '#client/ui/DialogHost.svelte';
  import { provideExplain } from '#client/ui/dialogs.svelte.ts';
  import Guarded from '#client/ui/Guarded.svelte';
  import Lazy from '#client/ui/Lazy.svelte';
  import ReloadNotice from '#client/ui/ReloadNotice.svelte';
  import Spans from '#client/ui/Spans.svelte';
  import { loadFailedText } from '#client/ui/toasts.svelte.ts';
  import CharactersTab from './CharactersTab.svelte';
  import './community.css';
  import { Community, provideCommunity } from './community.svelte.ts';
  import JoinPanel from './JoinPanel.svelte';
  import { rememberKey } from './keys.ts';
  import ListPage from './ListPage.svelte';
  import MembersTab from './MembersTab.svelte';
  import Notices from './Notices.svelte';
  import NowTab from './NowTab.svelte';
  import { openChallenge, openMenu, openNewTable, openTerm } from './open.ts';
  import PageLink from './PageLink.svelte';
  import RulesTab from './RulesTab.svelte';
  import TournamentPage from './TournamentPage.svelte';
  import TournamentsTab from './TournamentsTab.svelte';
  import { countWaiting } from './waiting.ts';

  let { key, first, onlost }: { key: string; first: FrontPage; onlost(): void } = $props();
  const community = provideCommunity(untrack(() => new Community(key, first, onlost)));
  community.follow();
  const { front, you } = $derived(community);
  provideExplain(openTerm);

  const tabs = ['now', 'characters', 'tournaments', 'rules', 'members'] as const;
  const lists = ['ranking', 'results', 'duels', 'tables', 'reviews'] as const;
  const page = $derived(new URLSearchParams(route.query).get('page') ?? '');
  const list = $derived(lists.find((each) => each === page));
  const tab = $derived(
    /^c\d+$/.test(page)
      ? 'characters'
      : /^t\d+$/.test(page)
        ? 'tournaments'
        : (tabs.find((each) => each === page) ?? 'now'),
  );
  const waiting = $derived(countWaiting(front));

  const refresh = (): void => community.refreshSoon();

  // The home page lists it by the name, and the key by the rank, that were last seen.
  const standing = $derived(`${front.name} ${front.role}`);
  $effect(() => {
    void standing;
    untrack(() => rememberKey(front, community.key));
  });

  $effect(() => {
    document.documentElement.dataset.system = first.ruleset;
    return () => delete document.documentElement.dataset.system;
  });
</script>

<svelte:window onfocus={refresh} ononline={refresh} onoffline={refresh} />
<svelte:document onvisibilitychange={refresh} />
<svelte:head><title>{waiting > 0 ? `(${waiting}) ` : ''}{front.name} · Rodada</title></svelte:head>

<div class="community" {@attach catchFocus}>
  <header>
    <div class="bar">
      <a class="brand" href="/">Rodada</a>
      <span class="grow clip who">
        {#if you}<Spans spans={t.spans('community.you', { name: you.name })} />{:else}{t('community.visitor')}{/if}
      </span>
      <button type="button" class="button icon" aria-label={t('menu.title')} onclick={openMenu}>
        <MenuIcon size={20} />
      </button>
    </div>
    <div class="banner">
      <div class="column">
        <div class="row heading">
          <div class="name">
            <p class="eyebrow">{t(`ruleset.${front.ruleset}`)} · {t('community.members', { count: front.members })}</p>
            <h1>{front.name}</h1>
          </div>
          {#if you}
            <div class="row fill actions">
              <button type="button" class="button" onclick={openNewTable}>{t('community.table.open')}</button>
              <button type="button" class="button" onclick={() => openChallenge()}>
                {t('community.challenge.open')}
              </button>
            </div>
          {/if}
        </div>
        <nav aria-label={t('community.tabs')}>
          {#each tabs as each (each)}
            <PageLink page={each === 'now' ? '' : each} aria-current={each === tab ? 'page' : undefined}>
              {t(`community.tab.${each}`)}{#if each === 'now' && waiting > 0 && page}<span
                  class="dot"
                  role="img"
                  aria-label={t('community.waiting')}
                ></span>{/if}
            </PageLink>
          {/each}
        </nav>
      </div>
    </div>
  </header>

  <main class="column stack" tabindex="-1">
    {#if release.stale}<ReloadNotice text={loadFailedText()} />{/if}
    {#if front.role === 'invitation'}<JoinPanel />{/if}
    {#if you}<Guarded silently><Notices /></Guarded>{/if}
    {#key page}
      <Guarded>
        {#if list}
          <ListPage {list} />
        {:else if tab === 'characters'}
          {#if page === tab}<CharactersTab />{:else}<Lazy
              load={() => import('./CharacterProfile.svelte')}
              props={{ id: page }}
            />{/if}
        {:else if tab === 'tournaments'}
          {#if page === tab}<TournamentsTab />{:else}<TournamentPage id={page} />{/if}
        {:else if tab === 'rules'}
          <RulesTab />
        {:else if tab === 'members'}
          <MembersTab />
        {:else}
          <NowTab />
        {/if}
      </Guarded>
    {/key}
    <div class="offline" role="status">
      {#if community.isOffline}<p class="notice">{t('community.offline')}</p>{/if}
    </div>
  </main>
  <DialogHost />
</div>

<style>
  .community {
    min-height: 100dvh;
    background: var(--page);
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 5px 16px;
  }
  .brand {
    line-height: var(--target);
  }
  .who {
    color: var(--dim);
    text-align: right;
  }
  .who :global(strong) {
    color: var(--text);
  }
  .banner {
    border-block: 1px solid var(--line);
    background: linear-gradient(100deg, var(--glow-left), transparent 45%, var(--glow-right) 68%, transparent 95%);
  }
  .column {
    max-width: 1252px;
    margin: 0 auto;
    padding-inline: 16px;
  }
  .heading {
    gap: 12px;
    padding-block: 18px 8px;
  }
  .name {
    flex: 1000 1 300px;
    min-width: 0;
  }
  .actions {
    flex-grow: 1;
  }
  h1 {
    margin-top: 2px;
    font-size: clamp(1.6rem, 4vw, 2.1rem);
  }
  nav {
    display: flex;
    gap: 0 26px;
  }
  nav :global(a) {
    position: relative;
    display: grid;
    place-items: center;
    min-width: var(--target);
    min-height: 46px;
    border-bottom: 2px solid transparent;
    color: var(--dim);
    line-height: 1.1;
    text-align: center;
    text-decoration: none;
    overflow-wrap: normal;
  }
  nav :global([aria-current]) {
    border-color: currentColor;
    color: var(--text);
    font-weight: 600;
  }
  .dot {
    position: absolute;
    top: 8px;
    right: -4px;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--move);
  }
  main {
    padding-block: 18px 32px;
    outline: none;
  }
  .offline {
    position: sticky;
    bottom: 8px;
    z-index: 2;
  }
  @media (max-width: 600px) {
    .column {
      padding-inline: 12px;
    }
    nav {
      justify-content: space-between;
      gap: 0;
      font-size: 0.8125rem;
    }
    nav :global(a) {
      flex: none;
      width: min-content;
    }
    main {
      padding-top: 12px;
    }
  }
</style>
