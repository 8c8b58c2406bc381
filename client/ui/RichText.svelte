<script lang="ts">
  import { isQuote, readRich, type Rich } from '#shared/text/rich-text.ts';

  interface Props {
    text: string;
    formatted?: boolean;
    /** It is a narration, which stands between quotation marks. */
    quoted?: boolean;
  }

  let { text, formatted = false, quoted = false }: Props = $props();

  const elements = { bold: 'strong', italic: 'em', underline: 'u', strike: 's', quote: 'q' };
  const tree = $derived(readRich(text, formatted));
  const shown = $derived(quoted && !tree.some(isQuote) ? ['“', ...tree, '”'] : tree);
  /** A narration is slanted as a whole, which would hide its writer's own italics. */
  const upright = $derived(quoted && tree.some((node) => typeof node !== 'string'));
</script>

{#snippet branch(nodes: Rich[])}
  {#each nodes as node, index (index)}
    {#if typeof node === 'string'}
      {node}
    {:else if 'link' in node}
      <a href={node.link} target="_blank" rel="noopener noreferrer" dir="ltr">{node.link}</a>
    {:else}
      <svelte:element this={elements[node.mark]}>{@render branch(node.children)}</svelte:element>
    {/if}
  {/each}
{/snippet}

<span class={{ upright }}>{@render branch(shown)}</span>

<style>
  span {
    white-space: pre-line;
  }
  .upright {
    font-style: normal;
  }
  /* No character typed before it can turn an address around. */
  a {
    unicode-bidi: isolate;
  }
  q {
    display: block;
    margin-block: 4px;
    padding-left: 10px;
    border-left: 2px solid var(--edge);
    text-align: left;
    quotes: none;
  }
</style>
