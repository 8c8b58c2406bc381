<script lang="ts">
  import type { TournamentSummary } from '#shared/community/views.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { useCommunity } from './community.svelte.ts';
  import { openNewTournament } from './open.ts';
  import Paged from './Paged.svelte';
  import PageLink from './PageLink.svelte';

  const community = useCommunity();
</script>

<div class="row">
  <h2 class="grow">{t('community.tab.tournaments')}</h2>
  {#if community.isReferee}<button type="button" class="button primary" onclick={openNewTournament}>
      {t('community.tournament.new')}
    </button>{/if}
</div>
<Paged
  path="/lists/tournaments"
  empty={t('community.tournament.empty', { referee: community.isReferee })}
  class="cards"
>
  {#snippet item({ id, name, size, champion, cancelled }: TournamentSummary)}
    <li class="panel box tappable">
      <PageLink page={id}><strong>{name}</strong></PageLink>
      <p class="hint">
        {t('community.tournament.size', { size })} ·
        {champion
          ? t('community.tournament.wonBy', { name: champion.name })
          : t(cancelled ? 'community.tournament.cancelled' : 'community.bout.live')}
      </p>
    </li>
  {/snippet}
</Paged>
