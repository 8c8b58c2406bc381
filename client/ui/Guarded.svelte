<script lang="ts" module>
  let retries: (() => void)[] = [];

  /** Gives every part that has failed another try. What broke it may be gone after the table's next change. */
  export function retryFailedParts(): void {
    const due = retries;
    retries = [];
    for (const retry of due) retry();
  }
</script>

<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import ReloadNotice from './ReloadNotice.svelte';

  /** A part of the screen that fails alone. One that has nothing to show anyway fails `silently`. */
  let { children, silently = false }: { children: Snippet; silently?: boolean } = $props();

  let mounted = true;
  onDestroy(() => (mounted = false));

  function onerror(error: unknown, reset: () => void): void {
    console.error(error);
    retries.push(() => mounted && reset());
  }
</script>

<svelte:boundary {onerror}>
  {@render children()}
  {#snippet failed()}
    {#if !silently}<ReloadNotice text={t('common.partFailed')} />{/if}
  {/snippet}
</svelte:boundary>
