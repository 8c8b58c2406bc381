<script lang="ts">
  import { type Markup, type MarkupId, markups } from '#shared/text/export/markups.ts';
  import { Remembered } from '#client/browser/remembered.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { copy } from '#client/ui/clipboard.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import FormatPicker from '../export/FormatPicker.svelte';
  import PostPreview from '../export/PostPreview.svelte';
  import { useCommunity } from './community.svelte.ts';

  let { write, note, onclose }: { write(markup: Markup): string; note?: string; onclose(): void } = $props();
  const format = new Remembered<MarkupId>(`${useCommunity().id}:export-format`, 'bbcode');
  const post = $derived(write(markups[format.value]));
</script>

<Dialog title={t('export.open')} {onclose}>
  <FormatPicker bind:value={format.value} />
  <PostPreview {post} />
  {#if note}<p class="hint">{note}</p>{/if}
  {#snippet footer()}<button type="button" class="button primary" onclick={() => copy(post)}>
      {t('export.copy')}
    </button>{/snippet}
</Dialog>
