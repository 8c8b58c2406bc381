<script lang="ts">
  import { type Refusal, refusal } from '#shared/encounter/refusal.ts';
  import { refusalText } from '#shared/text/translator.ts';
  import { t } from '#client/text/locale.svelte.ts';

  let input = $state<HTMLInputElement>();
  let busy = $state(false);
  let problem = $state.raw<Refusal>();

  async function open({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = currentTarget.files?.[0];
    if (!file) return;
    [busy, problem] = [true, undefined];
    problem = await import('./transfer.ts').then(
      ({ openArchive }) => openArchive(file),
      () => refusal('load-failed'),
    );
    busy = false;
    // Or choosing the same file again would do nothing.
    currentTarget.value = '';
  }
</script>

<input type="file" accept=".json,application/json" hidden bind:this={input} onchange={open} />
<button type="button" class="button" disabled={busy} onclick={() => input?.click()}>
  {t(busy ? 'archive.opening' : 'archive.open')}
</button>
{#if problem}<p class="notice" role="alert">{refusalText(t, problem)}</p>{/if}
