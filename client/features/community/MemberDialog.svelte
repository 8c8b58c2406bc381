<!-- One's own membership or, for the founder, anyone's. -->
<script lang="ts">
  import type { MemberView } from '#shared/community/views.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { confirmThen, openDialog } from '#client/ui/dialogs.svelte.ts';
  import RenameForm from '#client/ui/RenameForm.svelte';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import { useCommunity } from './community.svelte.ts';
  import { openOwnLink, openPersonalLink } from './open.ts';

  let { member, onclose }: { member: MemberView; onclose(): void } = $props();
  const community = useCommunity();
  const { id, name, rank } = $derived(member.id === community.you?.id ? community.you : member);
  const isOwn = $derived(id === community.you?.id);
  const whose = $derived(isOwn ? 'own' : 'other');

  async function rename(wanted: string): Promise<void> {
    if (await community.send({ type: 'rename', name: wanted })) toast(t('community.saved'));
  }

  async function setRank(): Promise<void> {
    if (await community.send({ type: 'setRank', member: id, rank: rank === 'member' ? 'referee' : 'member' }))
      onclose();
  }

  async function replaceLink(): Promise<void> {
    const key = (await community.send({ type: 'replaceLink', holder: id }))?.key;
    if (!key) return;
    if (isOwn) await openOwnLink(community);
    else await openPersonalLink(t('community.link.of', { name }), t('community.link.of.hint', { name }), key);
  }

  async function leave(): Promise<void> {
    if (await community.send({ type: 'removeMember', member: id })) community.leave();
  }

  const ask = (what: `replace.${typeof whose}` | 'remove.own', then: () => void): Promise<void> =>
    confirmThen(t(`community.member.${what}`), t(`community.member.${what}.warning`, { name }), then);

  const remove = (): Promise<void> =>
    isOwn
      ? ask('remove.own', leave)
      : openDialog(() => import('./RemovalDialog.svelte'), { member, onremoved: onclose });
</script>

<Dialog title={isOwn ? t('community.member.own') : name} {onclose}>
  {#if isOwn}
    <RenameForm label={t('join.name')} current={name} onrename={rename} />
  {:else}
    <p class="hint">{t('community.member.referee.hint')}</p>
    <button type="button" class="button" aria-disabled={community.isBusy} onclick={setRank}>
      {t(rank === 'member' ? 'community.member.promote' : 'community.member.demote')}
    </button>
  {/if}
  <button type="button" class="button danger" onclick={() => ask(`replace.${whose}`, replaceLink)}>
    {t(`community.member.replace.${whose}`)}
  </button>
  {#if rank !== 'founder'}
    <button type="button" class="button danger" onclick={remove}>
      {t(`community.member.remove.${whose}`)}
    </button>
  {/if}
</Dialog>
