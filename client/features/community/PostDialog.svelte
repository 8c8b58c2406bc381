<script lang="ts">
  import { type Markup, type MarkupId, markups } from '#shared/text/export/markups.ts';
  import { Remembered } from '#client/browser/remembered.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import { copy } from '#client/ui/clipboard.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import PickOne from '#client/ui/PickOne.svelte';
  import { useCommunity } from './community.svelte.ts';

  let { write, note, onclose }: { write(markup: Markup): string; note?: string; onclose(): void } = $props();
  const id = $props.id();
  const formats: MarkupId[] = ['bbcode', 'whatsapp', 'markdown'];
  const format = new Remembered<MarkupId>(`${useCommunity().id}:export-format`, 'bbcode');
  const post = $derived(write(markups[format.value]));
</script>

<Dialog title={t('community.post')} {onclose}>
  <PickOne
    label={t('export.format')}
    choices={formats.map((value) => ({ value, label: t(`export.format.${value}`) }))}
    bind:value={format.value}
  />
  <div>
    <label class="label" for={id}>{t('export.preview')}</label>
    <textarea {id} class="input" readonly value={post}></textarea>
  </div>
  {#if note}<p class="hint">{note}</p>{/if}
  {#snippet footer()}<button type="button" class="button primary" onclick={() => copy(post)}>
      {t('export.copy')}
    </button>{/snippet}
</Dialog>

<style>
  textarea.input {
    height: 32dvh;
    font:
      0.8125rem/1.4 ui-monospace,
      monospace;
    field-sizing: fixed;
  }
</style>
