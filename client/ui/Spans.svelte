<script lang="ts">
  import type { Span } from '#shared/text/translator.ts';
  import Term from './Term.svelte';

  let { spans }: { spans: Span[] } = $props();
</script>

{#snippet marked({ text, strong, struck }: Span)}
  {#if strong}<strong>{text}</strong>{:else if struck}<s>{text}</s>{:else}{text}{/if}
{/snippet}

{#each spans as span, index (index)}
  {#if span.term}<Term term={span.term}>{@render marked(span)}</Term>{:else}{@render marked(span)}{/if}
{/each}
