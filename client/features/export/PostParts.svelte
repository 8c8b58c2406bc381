<script lang="ts">
  import { forumLimit } from '#shared/text/export/parts.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { copy } from '#client/ui/clipboard.ts';

  let { parts }: { parts: string[] } = $props();
</script>

<div class="notice stack tight">
  <p role="status">{t('export.tooLong', { limit: forumLimit, parts: parts.length })}</p>
  <div class="row fill">
    {#each parts as part, index (index)}
      <button type="button" class="button" onclick={() => copy(part)}>
        {t('export.copyPart', { part: index + 1 })}
      </button>
    {/each}
  </div>
</div>
