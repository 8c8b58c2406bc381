<script lang="ts">
  import { onMount } from 'svelte';
  import type { Closable } from './dialogs.svelte.ts';
  import { loadFailedText, toast } from './toasts.svelte.ts';

  let { onclose }: Closable = $props();

  // Stands in for a dialog whose texts or rules did not arrive.
  onMount(() => {
    toast(loadFailedText(), true);
    onclose();
  });
</script>
