<script lang="ts">
  import { type Refusal, refusal } from '#shared/base/refusal.ts';
  import { refusalForPeople } from '#shared/text/translator.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import FileButton from '#client/ui/FileButton.svelte';

  let busy = $state(false);
  let problem = $state.raw<Refusal>();

  async function open(file: File): Promise<void> {
    if (busy) return;
    [busy, problem] = [true, undefined];
    problem = await import('./transfer.ts').then(
      ({ openArchive }) => openArchive(file),
      () => refusal('load-failed'),
    );
    busy = false;
  }
</script>

<FileButton label={t(busy ? 'archive.opening' : 'archive.open')} accept=".json,application/json" onfile={open} />
{#if problem}<p class="notice" role="alert">{refusalForPeople(t, problem)}</p>{/if}
