<script lang="ts">
  import { type Component, onDestroy, onMount } from 'svelte';
  import { route } from '#client/browser/route.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { dialogs } from './dialogs.svelte.ts';
  import { toast } from './toasts.svelte.ts';

  // A reload leaves behind the history entries of dialogs that were open.
  onMount(() => route.tidyHistory());
  onDestroy(() => (dialogs.open = []));

  function abandon(dialog: Component, error: unknown): void {
    console.error(error);
    dialogs.open = dialogs.open.filter((other) => other !== dialog);
    toast(t('common.partFailed'), true);
  }
</script>

{#each dialogs.open as Open (Open)}
  <svelte:boundary onerror={(error) => abandon(Open, error)}><Open /></svelte:boundary>
{/each}
