<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { t } from '../text/locale.svelte.ts';
  import RichText from './RichText.svelte';

  /** A user's words. A forum-length post is folded until asked for. */
  let { text, ...rest }: ComponentProps<typeof RichText> = $props();
  let unfolded = $state(false);

  const long = $derived(text.length > 400 || text.split('\n').length > 6);
</script>

<span class={{ folded: long && !unfolded }}><RichText {text} {...rest} /></span>
{#if long}
  <button type="button" class="hint" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
    {t(unfolded ? 'common.readLess' : 'common.readAll')}
  </button>
{/if}

<style>
  span {
    display: block;
  }
  .folded {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
    line-clamp: 5;
  }
  button {
    min-height: 32px;
    font-style: normal;
    text-decoration: underline;
  }
</style>
