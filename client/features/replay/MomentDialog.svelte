<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { TableLinks } from '../invite/invitations.svelte.ts';
  import ShareLink from '../invite/ShareLink.svelte';

  let { seq, onclose }: { seq: number; onclose(): void } = $props();
  const table = useTable();
  const links = new TableLinks(table);

  /** Who may watch is the GM's to say, so a player has no key to pass on. */
  const spectatorKey = $derived(table.isSeated ? links.invitations?.spectator : table.connection.key);
</script>

<Dialog title={t('replay.link')} {onclose}>
  {#if spectatorKey || !table.isGm}
    <p class="hint">{t(spectatorKey ? 'replay.link.open' : 'replay.link.closed')}</p>
    <ShareLink
      label={t('replay.link')}
      link={links.linkFor(spectatorKey, `?at=${seq}`)}
      message={t('replay.link.message', { table: table.view.name })}
    />
  {/if}
</Dialog>
