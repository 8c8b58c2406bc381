<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { toastRefusal } from '#client/ui/toasts.svelte.ts';

  const table = useTable();
  let busy = $state(false);

  async function save(): Promise<void> {
    busy = true;
    await import('./transfer.ts').then(
      ({ saveArchive }) => saveArchive(table),
      () => toastRefusal({ code: 'load-failed' }),
    );
    busy = false;
  }
</script>

<button type="button" class="button" disabled={busy} onclick={save}>{t('archive.download')}</button>
