<script lang="ts">
  import type { MemberView } from '#shared/community/views.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import Switch from '#client/ui/Switch.svelte';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import { useCommunity } from './community.svelte.ts';

  let { member, onremoved, onclose }: { member: MemberView; onremoved(): void; onclose(): void } = $props();
  const community = useCommunity();
  /** Their browser still holds the invitation, and would offer it to them at once. */
  let keepOut = $state(true);

  async function remove(): Promise<void> {
    const command = { type: 'removeMember', member: member.id, keepOut } as const;
    if (!(await community.send(command))) return;
    onremoved();
    onclose();
    if (command.keepOut) toast(t('community.member.keptOut'));
  }
</script>

<Dialog title={t('community.member.remove.other')} grave {onclose}>
  <p>{t('community.member.remove.other.warning', { name: member.name })}</p>
  <Switch label={t('community.member.keepOut')} hint={t('community.member.keepOut.hint')} bind:checked={keepOut} />
  {#snippet footer()}
    <button type="button" class="button" data-autofocus onclick={onclose}>{t('common.cancel')}</button>
    <button type="button" class="button danger" aria-disabled={community.isBusy} onclick={remove}>
      {t('community.member.remove.other')}
    </button>
  {/snippet}
</Dialog>
