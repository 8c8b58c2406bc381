<script lang="ts">
  import { tick } from 'svelte';
  import { limits } from '#shared/base/limits.ts';
  import { problemText } from '#shared/sheets/problems.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import FileButton from '#client/ui/FileButton.svelte';
  import { loadFailedText, toast } from '#client/ui/toasts.svelte.ts';
  import { withReader } from './reader.ts';

  interface Props {
    text: string;
    /** All of the text is about to give way to another. */
    onreplace(): void;
    onbrought(): void;
  }

  let { text = $bindable(), onreplace, onbrought }: Props = $props();
  const id = $props.id();

  /** A browser takes seconds to lay out a text box with much more than this. */
  const isBulky = (some: string): boolean => some.length > 20_000 || some.split('\n').length > 600;
  let insisted = $state(false);
  let area = $state<HTMLTextAreaElement>();

  function noteReplacing(): void {
    if (area?.selectionStart === 0 && area.selectionEnd === area.value.length) onreplace();
  }

  function onpaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    const { selectionStart, selectionEnd } = event.currentTarget;
    onbrought();
    if (!isBulky(pasted)) return;
    noteReplacing();
    event.preventDefault();
    insisted = false;
    text = text.slice(0, selectionStart) + pasted + text.slice(selectionEnd);
  }

  /** The file's text goes into the box, where its lines can be mended. */
  async function onfile(file: File): Promise<void> {
    const bytes = new Uint8Array(await file.slice(0, limits.sheetImportBytes + 1).arrayBuffer());
    const found = await withReader(async (reader) => await reader.sourceText(bytes));
    if (typeof found !== 'string') return toast(problemText(t, found), true);
    if (found.trim() === '') return toast(t('sheets.no-sheet'), true);
    insisted = false;
    onreplace();
    text = found;
    onbrought();
  }

  export async function showLine(line: number): Promise<void> {
    insisted = true;
    await tick();
    const lines = area?.value.split('\n') ?? [];
    const end = lines.slice(0, line).join('\n').length;
    area?.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    area?.focus();
  }
</script>

{#if isBulky(text) && !insisted}
  <div class="notice row">
    <span class="grow">{t('import.bulky', { size: text.length })}</span>
    <button type="button" class="button" onclick={() => (insisted = true)}>{t('import.showText')}</button>
  </div>
{:else}
  <div>
    <label class="label" for={id}>{t('import.paste')}</label>
    <textarea
      {id}
      class="input"
      rows="5"
      spellcheck="false"
      placeholder={t('import.example')}
      {onpaste}
      onbeforeinput={noteReplacing}
      bind:this={area}
      bind:value={text}></textarea>
  </div>
{/if}
<div class="row">
  <FileButton label={t('import.file')} onfile={(file) => onfile(file).catch(() => toast(loadFailedText(), true))} />
  {#if text}
    <button type="button" class="button quiet" onclick={() => (text = '')}>{t('import.clear')}</button>
  {:else}
    <span class="hint grow">{t('import.formats')}</span>
  {/if}
</div>

<style>
  textarea.input {
    resize: vertical;
    field-sizing: fixed;
  }
</style>
