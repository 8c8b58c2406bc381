<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';

  let { post }: { post: string } = $props();
  const id = $props.id();
  const longest = 20_000;
</script>

<div>
  <label class="label" for={id}>{t('export.preview')}</label>
  <textarea {id} class="input" readonly value={post.slice(0, longest)}></textarea>
  {#if post.length > longest}<p class="hint">{t('export.cut')}</p>{/if}
</div>

<style>
  textarea.input {
    height: 32dvh;
    font:
      0.8125rem/1.4 ui-monospace,
      monospace;
    field-sizing: fixed;
  }
</style>
