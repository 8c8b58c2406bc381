<script lang="ts">
  import type { MemberView } from '#shared/community/views.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { useCommunity } from './community.svelte.ts';
  import { openLinks, openMember } from './open.ts';
  import Paged from './Paged.svelte';

  const community = useCommunity();
</script>

<div class="row">
  <h2 class="grow">{t('community.members', { count: community.front.members })}</h2>
  <button type="button" class="button" onclick={openLinks}>
    {t(community.isReferee ? 'invite.open' : 'community.link.share')}
  </button>
</div>
<Paged path="/lists/members" search={t('community.member.search')} empty={t('community.next.invite')} class="cards">
  {#snippet item(member: MemberView)}
    <li class="panel row">
      <div class="grow">
        <strong>{member.name}</strong>
        <p class="hint">{t(`community.rank.${member.rank}`)}</p>
      </div>
      {#if member.id === community.you?.id}
        <button type="button" class="button" onclick={() => openMember(member)}>{t('community.member.own')}</button>
      {:else if community.isFounder}
        <button
          type="button"
          class="button"
          aria-label="{t('community.member.manage')}: {member.name}"
          onclick={() => openMember(member)}
        >
          {t('community.member.manage')}
        </button>
      {/if}
    </li>
  {/snippet}
</Paged>

<style>
  li {
    padding: 8px 8px 8px 14px;
  }
</style>
