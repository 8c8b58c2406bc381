<!-- Leads to the viewer's seat, to the audience or to the replay. Its address may be copied, so it holds no member's key. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAnchorAttributes } from 'svelte/elements';
  import type { TableCard } from '#shared/community/views.ts';
  import { tablePath } from '#client/browser/address.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { useCommunity } from './community.svelte.ts';
  import { isPlainClick } from './pages.ts';

  let { table, children, ...rest }: { table: TableCard; children: Snippet } & HTMLAnchorAttributes = $props();
  const community = useCommunity();

  const { id, watch, result, seat } = $derived(table);
  const isSeated = $derived(seat && !result);
  const href = $derived(isSeated ? tablePath(id) : tablePath(id, watch, result ? `?at=${result.began}` : ''));

  function onclick(event: MouseEvent): void {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    if (isSeated) community.enter(id);
    else route.go(href);
  }
</script>

{#if watch}<a {href} {onclick} {...rest}>{@render children()}</a>{/if}
