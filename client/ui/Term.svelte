<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Label } from '#shared/encounter/model.ts';
  import { useExplain } from './dialogs.svelte.ts';

  let { term, chip = false, children }: { term: Label; chip?: boolean; children: Snippet } = $props();

  const explain = useExplain();
</script>

<!-- In running text it is no tab stop, or the log would have hundreds. The rules page holds the same words. -->
<button
  type="button"
  class={chip ? 'chip' : 'inline'}
  tabindex={chip ? undefined : -1}
  aria-haspopup="dialog"
  data-term={term.kind}
  onclick={() => explain(term)}
>
  {@render children()}
</button>

<style>
  button {
    max-width: 100%;
    cursor: help;
    user-select: text;
  }
  .inline {
    display: inline;
    letter-spacing: inherit;
    text-transform: inherit;
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-decoration-color: var(--edge);
    text-underline-offset: 3px;
  }
  .chip:hover {
    border-color: var(--edge);
  }
</style>
