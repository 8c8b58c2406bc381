<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import { TableLinks } from './invitations.svelte.ts';
  import ReachNotice from './ReachNotice.svelte';
  import ShareLink from './ShareLink.svelte';

  let { title, hint, key, onclose }: { title: string; hint: string; key: string; onclose(): void } = $props();
  const table = useTable();
  const links = new TableLinks(table);
</script>

<Dialog {title} {onclose}>
  <p>{hint}</p>
  <ShareLink label={title} link={links.linkFor(key)} message="Rodada · {table.view.name}:" />
  {#if table.isGm}<ReachNotice origin={links.origin} />{/if}
</Dialog>
