<!-- What a member is urged to do once: keep their link, and turn alerts on. -->
<script lang="ts">
  import type { AlertStatus } from '#shared/protocol/alerts.ts';
  import { Remembered } from '#client/browser/remembered.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { dialogs } from '#client/ui/dialogs.svelte.ts';
  import AlertOffer from '../alerts/AlertOffer.svelte';
  import { isHomeScreenApp } from '../alerts/home-screen.ts';
  import { keepSubscribed } from '../alerts/reach.svelte.ts';
  import { useCommunity } from './community.svelte.ts';
  import { openCommunityAlerts, openOwnLink } from './open.ts';
  import { Reading } from './reading.svelte.ts';

  const community = useCommunity();
  const { you } = $derived(community);
  const hasSeenLink = new Remembered(`${community.id}:${community.you?.id}:own-link-seen`, false);
  const alerts = new Reading<AlertStatus>(() => (community.isFounder ? '/alerts' : undefined));
  keepSubscribed(community.path, () => (community.isListening ? community.key : undefined));

  /** Alerts first matter once there is an answer to wait for. */
  const matters = $derived(
    isHomeScreenApp() ||
      Boolean(
        you && (you.challenges.length + you.tables.length > 0 || you.characters.some(({ proposal }) => proposal)),
      ) ||
      (community.isReferee && community.front.members > 1),
  );

  async function show(): Promise<void> {
    await openOwnLink(community);
    // On a bad network the dialog may not come, and the offer then stands.
    if (dialogs.open.length > 0) hasSeenLink.value = true;
  }
</script>

{#if !hasSeenLink.value}
  <div class="notice row">
    <p class="grow">{t('community.link.keep')}</p>
    <button type="button" class="button" onclick={show}>{t('link.keep.short')}</button>
  </div>
{/if}
<AlertOffer
  {matters}
  channelFails={Boolean(alerts.value?.discord.fault)}
  onopen={() => openCommunityAlerts(community)}
  --offer-margin="0"
/>

<style>
  .notice {
    padding: 4px 4px 4px 12px;
  }
</style>
