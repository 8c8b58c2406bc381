<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Label } from '#shared/encounter/model.ts';

  let { term, chip = false, children }: { term: Label; chip?: boolean; children: Snippet } = $props();
</script>

<span class={{ chip }} data-term={term.kind}>{@render children()}</span>
