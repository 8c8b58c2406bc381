<script lang="ts">
  import type { CommunityLinks } from '#shared/community/views.ts';
  import { communityPath } from '#client/browser/address.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import { bestOrigin } from '../invite/links.ts';
  import ReachNotice from '../invite/ReachNotice.svelte';
  import ShareLink from '../invite/ShareLink.svelte';
  import { useCommunity } from './community.svelte.ts';
  import { Reading } from './reading.svelte.ts';
  import Loading from './Loading.svelte';

  let { onclose }: { onclose(): void } = $props();
  const community = useCommunity();
  const reading = new Reading<CommunityLinks>(() => '/links');
  const links = $derived(reading.value);
  const origin = $derived(bestOrigin(location.origin, links));
  const holders = ['invitation', 'visitor'] as const;

  const replace = (holder: (typeof holders)[number]): Promise<void> =>
    confirmThen(t(`community.link.${holder}.replace`), t(`community.link.${holder}.replace.warning`), () =>
      community.send({ type: 'replaceLink', holder }),
    );
</script>

<Dialog title={t(community.isReferee ? 'invite.open' : 'community.link.share')} {onclose}>
  {#if links}
    {#if community.isFounder}<ReachNotice {origin} />{/if}
    {#each holders.filter((holder) => links[holder]) as holder (holder)}
      <section class="stack tight">
        <h3>{t(`community.link.${holder}`)}</h3>
        <p class="hint">{t(`community.link.${holder}.hint`)}</p>
        <ShareLink
          label={t(`community.link.${holder}`)}
          link={origin + communityPath(community.id, links[holder])}
          message={t(`community.link.${holder}.message`, { name: community.front.name })}
        />
      </section>
    {/each}
    {#if community.isFounder}
      <details>
        <summary>{t('invite.leaked')}</summary>
        <div class="row fill">
          {#each holders as holder (holder)}
            <button type="button" class="button danger" onclick={() => replace(holder)}>
              {t(`community.link.${holder}.replace`)}
            </button>
          {/each}
        </div>
      </details>
    {/if}
  {:else}
    <Loading {reading} />
  {/if}
</Dialog>
