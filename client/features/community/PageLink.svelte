<!-- A link to another part of the community's page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAnchorAttributes } from 'svelte/elements';
  import { isPlainClick } from '#client/browser/address.ts';
  import { queryOf, turnTo } from './pages.ts';

  let { page, children, ...rest }: { page: string; children: Snippet } & HTMLAnchorAttributes = $props();

  function onclick(event: MouseEvent): void {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    turnTo(page);
  }
</script>

<a href={location.pathname + queryOf(page)} {onclick} {...rest}>{@render children()}</a>
