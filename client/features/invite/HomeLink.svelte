<script lang="ts">
  import { communityPath, isPlainClick } from '#client/browser/address.ts';
  import { route } from '#client/browser/route.svelte.ts';
  import { knownCommunities } from '#client/connection/known-communities.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';

  let { primary = false }: { primary?: boolean } = $props();
  const table = useTable();
  const { home } = $derived(table.view);

  /** A seat's key here is the member's own, so it stays out of an address that could be copied. */
  function onclick(event: MouseEvent): void {
    if (!home || !table.isSeated || !isPlainClick(event)) return;
    event.preventDefault();
    route.go(communityPath(home.id, table.connection.key));
  }
</script>

<!-- The link for watching one duel does not open its community. -->
{#if home && (table.isSeated || knownCommunities().some(({ id }) => id === home.id))}
  <a class={['button', { primary }]} href={communityPath(home.id)} {onclick}>
    <span class="clip">{t('menu.community', { name: home.name })}</span>
  </a>
{/if}
