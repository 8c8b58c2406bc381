<!-- What waits for this member, and what they wait for. -->
<script lang="ts">
  import type { ChallengeView } from '#shared/community/views.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import { holdOnChange } from '#client/ui/taps.ts';
  import { useCommunity } from './community.svelte.ts';
  import { openLinks, openNewCharacter } from './open.ts';
  import PageLink from './PageLink.svelte';
  import { deadlineText } from './phrases.ts';
  import TableLink from './TableLink.svelte';
  import { challengesToYou, needsCharacter, ownCalls } from './waiting.ts';

  const community = useCommunity();
  const { front, you } = $derived(community);
  const calls = $derived(ownCalls(front));
  const received = $derived(challengesToYou(front));
  const sent = $derived(you?.challenges.filter(({ sides }) => community.isOwn(sides[0])) ?? []);
  const returned = $derived(you?.characters.filter(({ proposal }) => proposal?.returned !== undefined) ?? []);
  const reviews = $derived(you?.reviews.items ?? []);
  const isAlone = $derived(community.isReferee && front.members === 1);
  const isNew = $derived(needsCharacter(front));
  /** Changes whenever a row comes or goes, and another button may be under the finger. */
  const rows = $derived(
    [...calls.map(({ table }) => table), ...received, ...reviews, ...returned, ...sent].map(({ id }) => id).join(),
  );

  const namesIn = ({ sides, private: secret }: ChallengeView): Record<string, string | boolean> => ({
    first: sides[0].name,
    second: sides[1].name,
    secret: Boolean(secret),
  });

  async function accept({ id }: ChallengeView): Promise<void> {
    const done = await community.send({ type: 'acceptChallenge', challenge: id });
    if (done?.made) community.enter(done.made);
  }

  const drop = (challenge: ChallengeView, how: 'decline' | 'withdraw'): Promise<void> =>
    confirmThen(t(`community.challenge.${how}`), t('community.challenge.drop.warning', namesIn(challenge)), () =>
      community.send({ type: 'dropChallenge', challenge: challenge.id }),
    );
</script>

{#if rows || isAlone || isNew}
  <ul class="stack tight" aria-label={t('community.waiting')} {@attach holdOnChange(() => rows)}>
    {#each calls as { table, call } (table.id)}
      <li class="panel urgent">
        <p>{t(`community.call.${call.kind}`, { fighter: call.fighter ?? table.name, table: table.name })}</p>
        <div class="row">
          {#if call.deadline}<span class="hint">{deadlineText(call.deadline, front.now)}</span>{/if}
          <TableLink {table} class="button primary">{t('community.call.answer')}</TableLink>
        </div>
      </li>
    {/each}
    {#each received as challenge (challenge.id)}
      <li class="panel urgent">
        <p>{t('community.challenge.received', namesIn(challenge))}</p>
        <div class="row">
          <PageLink page={challenge.sides[0].character} class="button quiet small">
            {t('community.challenge.sheet')}
          </PageLink>
          <button type="button" class="button" onclick={() => drop(challenge, 'decline')}>
            {t('community.challenge.decline')}
          </button>
          <button
            type="button"
            class="button primary"
            aria-disabled={community.isBusy}
            onclick={() => accept(challenge)}
          >
            {t('community.challenge.accept')}
          </button>
        </div>
      </li>
    {/each}
    {#each reviews as { id, name, owner } (id)}
      <li class="panel">
        <p>{t('community.review.waits', { name, owner: owner.name })}</p>
        <PageLink page={id} class="button">{t('community.review.open')}</PageLink>
      </li>
    {/each}
    {#if you?.reviews.next}<li><PageLink page="reviews" class="button">{t('community.review.all')}</PageLink></li>{/if}
    {#each returned as { id, name } (id)}
      <li class="panel">
        <p>{t('news.returned', { first: name })}</p>
        <PageLink page={id} class="button">{t('community.review.why')}</PageLink>
      </li>
    {/each}
    {#each sent as challenge (challenge.id)}
      <li class="panel">
        <p>{t('community.challenge.sent', namesIn(challenge))}</p>
        <button type="button" class="button" onclick={() => drop(challenge, 'withdraw')}>
          {t('community.challenge.withdraw')}
        </button>
      </li>
    {/each}
    {#if isAlone}
      <li class="panel">
        <p>{t('community.next.invite')}</p>
        <button type="button" class="button primary" onclick={openLinks}>{t('invite.open')}</button>
      </li>
    {:else if isNew}
      <li class="panel">
        <p>{t('community.next.character')}</p>
        <button type="button" class="button primary" onclick={() => openNewCharacter()}>
          {t('community.character.new')}
        </button>
      </li>
    {/if}
  </ul>
{/if}

<style>
  .panel {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 6px 10px;
    padding: 10px 14px;
  }
  p {
    flex: 1 1 170px;
  }
  .row {
    justify-content: flex-end;
  }
  .urgent {
    border-color: var(--move);
    background: color-mix(in srgb, var(--amber) 8%, var(--page));
  }
  .urgent p {
    color: var(--move);
    font-weight: 600;
  }
</style>
