<script lang="ts">
  import type { CommunityLinks } from '#shared/community/views.ts';
  import { communityPath } from '#client/browser/address.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { bestOrigin } from '../invite/links.ts';
  import ReachNotice from '../invite/ReachNotice.svelte';
  import ShareLink from '../invite/ShareLink.svelte';
  import { useCommunity } from './community.svelte.ts';
  import { Reading } from './reading.svelte.ts';

  let { title, hint, key, onclose }: { title: string; hint: string; key: string; onclose(): void } = $props();
  const community = useCommunity();
  const links = new Reading<CommunityLinks>(() => '/links');
  const origin = $derived(bestOrigin(location.origin, links.value));
</script>

<Dialog {title} {onclose}>
  <p>{hint}</p>
  <ShareLink
    label={title}
    link={origin + communityPath(community.id, key)}
    message="Rodada · {community.front.name}:"
  />
  {#if community.isFounder}<ReachNotice {origin} />{/if}
</Dialog>
