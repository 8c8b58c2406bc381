<!-- A walkover or a correction, of the bout as it stood when this opened. -->
<script lang="ts">
  import type { BoutView, TournamentView } from '#shared/community/views.ts';
  import { isTemporary } from '#client/connection/api.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import { toastRefusal } from '#client/ui/toasts.svelte.ts';
  import { useCommunity } from './community.svelte.ts';

  let { tournament, bout, onclose }: { tournament: TournamentView; bout: BoutView; onclose(): void } = $props();
  const community = useCommunity();
  const kind = $derived(bout.winner === undefined ? 'award' : 'correct');
  const candidates = $derived(
    bout.corners.flatMap(
      (corner) => (typeof corner === 'number' && corner !== bout.winner && tournament.entrants[corner]) || [],
    ),
  );
  let picked = $state<string>();
  const winner = $derived(
    candidates.length === 1 ? candidates[0] : candidates.find(({ character }) => character === picked),
  );

  async function onsubmit(): Promise<void> {
    if (!winner) return;
    const { number, revision } = bout;
    const reply = await community.request({
      type: 'decideBout',
      tournament: tournament.id,
      bout: number,
      revision,
      winner: winner.character,
    });
    // Only a lost answer leaves anything to try again here.
    if (reply && (reply.ok || !isTemporary(reply))) onclose();
    if (reply && !reply.ok) toastRefusal(reply);
  }
</script>

<Dialog title={t(`community.bout.${kind}`)} grave {onclose} {onsubmit}>
  <p>{t(`community.bout.${kind}.warning`)}</p>
  {#if candidates.length > 1}
    <PickOne
      label={t('community.bout.who')}
      choices={candidates.map(({ character, name }) => ({ value: character, label: name }))}
      bind:value={picked}
    />
  {/if}
  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>{t('common.cancel')}</button>
    <button class="button danger" disabled={!winner} aria-disabled={community.isBusy}>
      {winner ? t('community.bout.give', { name: winner.name }) : t('community.bout.who')}
    </button>
  {/snippet}
</Dialog>
