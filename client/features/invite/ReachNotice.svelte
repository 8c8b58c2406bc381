<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';
  import ManualLink from '#client/ui/ManualLink.svelte';
  import Spans from '#client/ui/Spans.svelte';
  import { reachOf } from './links.ts';

  let { origin }: { origin: string } = $props();
  const reach = $derived(reachOf(origin));
</script>

{#if reach !== 'internet'}
  <p class="notice"><Spans spans={t.spans(`link.reach.${reach}`)} /> <ManualLink to="hosting" plain /></p>
{/if}
