<!-- Leads to the viewer's seat, to the audience or to the replay. Its address may be copied, so it holds no member's key. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAnchorAttributes } from 'svelte/elements';
  import type { TableCard } from '#shared/community/views.ts';
  import { isPlainClick, tablePath } from '#client/browser/address.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { useCommunity } from './community.svelte.ts';

  let { table, children, ...rest }: { table: TableCard; children: Snippet } & HTMLAnchorAttributes = $props();
  const community = useCommunity();

  const { id, watch, result, seat } = $derived(table);
  /** A public replay has an address that works for anyone. */
  const isSeated = $derived(seat && (!result || table.private));
  const query = $derived(result ? `?at=${result.began}` : '');
  const href = $derived(tablePath(id, isSeated ? undefined : watch, query));

  function onclick(event: MouseEvent): void {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    if (isSeated) community.enter(id, query);
    else route.go(href);
  }
</script>

{#if watch || seat}<a {href} {onclick} {...rest}>{@render children()}</a>{/if}
