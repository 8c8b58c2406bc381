<script lang="ts">
  import LanguageButton from '#client/ui/LanguageButton.svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { openDialog } from '#client/ui/dialogs.svelte.ts';
  import ManualLink from '#client/ui/ManualLink.svelte';
  import { useCommunity } from './community.svelte.ts';
  import OldLinkForm from './OldLinkForm.svelte';
  import { openCommunityAlerts, openLinks, openMember, openOwnLink } from './open.ts';

  let { onclose }: { onclose(): void } = $props();
  const community = useCommunity();
  const { you } = $derived(community);
</script>

<Dialog title={t('menu.title')} {onclose}>
  {#if you}
    <button type="button" class="button" onclick={() => openOwnLink(community)}>{t('community.link.own')}</button>
    <button type="button" class="button" onclick={() => openMember(you)}>{t('community.member.own')}</button>
    <button type="button" class="button" onclick={() => openCommunityAlerts(community)}>{t('alert.open')}</button>
  {:else}
    <p>{t('community.visitor.hint')}</p>
    <OldLinkForm id={community.id} />
  {/if}
  <button type="button" class="button" onclick={openLinks}>
    {t(community.isReferee ? 'invite.open' : 'community.link.share')}
  </button>
  {#if community.isFounder}
    <button type="button" class="button" onclick={() => openDialog(() => import('./SettingsDialog.svelte'), {})}>
      {t('community.settings')}
    </button>
  {/if}
  <ManualLink to="community" />
  <div class="row fill">
    <LanguageButton />
    <a class="button" href="/">{t('common.home')}</a>
  </div>
</Dialog>
