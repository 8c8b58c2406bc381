<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '#client/text/locale.svelte.ts';
  import type { Closable } from './dialogs.svelte.ts';
  import { toast } from './toasts.svelte.ts';

  let { onclose }: Closable = $props();

  // Stands in for a dialog whose texts or rules did not arrive.
  onMount(() => {
    toast(t('common.loadFailed'), true);
    onclose();
  });
</script>
