<script lang="ts">
  import { onDestroy } from 'svelte';
  import { dialogs } from './dialogs.svelte.ts';

  onDestroy(() => (dialogs.open = []));
</script>

{#each dialogs.open as Open (Open)}
  <Open />
{/each}
