<script lang="ts">
  import type { TournamentView } from '#shared/community/views.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import Bracket from './Bracket.svelte';
  import { useCommunity } from './community.svelte.ts';
  import { Reading } from './reading.svelte.ts';
  import Loading from './Loading.svelte';

  let { id }: { id: string } = $props();
  const community = useCommunity();
  const reading = new Reading<TournamentView>(() => `/tournaments/${id}`);
  const tournament = $derived(reading.value);

  const mayCancel = ({ champion, cancelled, entrants }: TournamentView): boolean =>
    !champion &&
    !cancelled &&
    (community.isFounder || (community.isReferee && !entrants.some((each) => community.isOwn(each))));

  const cancel = (): Promise<void> =>
    confirmThen(t('community.tournament.cancel'), t('community.tournament.cancel.warning'), () =>
      community.send({ type: 'cancelTournament', tournament: id }),
    );
</script>

{#if tournament}
  <Bracket {tournament} />
  {#if mayCancel(tournament)}
    <div class="row">
      <button type="button" class="button danger" onclick={cancel}>{t('community.tournament.cancel')}</button>
    </div>
  {/if}
{:else}
  <Loading {reading} />
{/if}
