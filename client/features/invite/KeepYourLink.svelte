<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { dialogs } from '#client/ui/dialogs.svelte.ts';
  import { openOwnLink } from './open.ts';

  const table = useTable();
  const seen = table.remember('own-link-seen', false);

  async function show(): Promise<void> {
    await openOwnLink(table);
    // On a bad network the dialog may not come, and the offer then stands.
    if (dialogs.open.length > 0) seen.value = true;
  }
</script>

<!-- A member's link is the community's, whose page offers it. -->
{#if !seen.value && !table.view.home}
  <div class="notice">
    <p class="grow">{t(table.isGm ? 'link.keep' : 'link.keep.player')}</p>
    <button type="button" class="button" onclick={show}>{t('link.keep.short')}</button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
    padding-block: 6px;
  }
</style>
