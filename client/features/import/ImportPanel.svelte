<script lang="ts">
  import { limits } from '#shared/base/limits.ts';
  import type { Ruleset } from '#shared/encounter/ruleset.ts';
  import type { Answers } from '#shared/reading/report.ts';
  import { decode } from '#shared/sheets/decode.ts';
  import type { ReadSheets } from '#shared/sheets/read.ts';
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import FileButton from '#client/ui/FileButton.svelte';
  import { toast } from '#client/ui/toasts.svelte.ts';
  import { keep, type OnPick, pickInBatches } from '../library/actions.ts';
  import { entryOf, recruitOf } from '../library/library.svelte.ts';
  import { importDraft } from './draft.ts';
  import { preview } from './preview.ts';
  import Problems from './Problems.svelte';
  import SheetPreview from './SheetPreview.svelte';

  let { ruleset, onpick }: { ruleset: Ruleset; onpick: OnPick } = $props();
  const table = useTable();
  const id = $props.id();

  const draft = importDraft(table.rules.id);
  let answers = $state.raw<Answers>({});
  let skipped = $state.raw<number[]>([]);
  let read = $state.raw<ReadSheets>();
  let sending = $state(false);
  let pasted = false;
  let area: HTMLTextAreaElement | undefined;

  const wanted = $derived(read?.sheets.filter((_sheet, index) => !skipped.includes(index)) ?? []);
  const fighters = $derived(wanted.flatMap(({ character }) => (character ? [recruitOf(character)] : [])));
  const waiting = $derived(wanted.length - fighters.length);
  const broken = $derived(read?.problems.some(({ blocking }) => blocking));
  const ready = $derived(fighters.length > 0 && waiting === 0 && !broken && !sending);

  const loadFailed = (): void => toast(t('common.loadFailed'), true);

  $effect(() => {
    let current = true;
    if (draft.value.trim() === '') read = undefined;
    else preview(ruleset, draft.value, answers).then((result) => current && (read = result), loadFailed);
    return () => (current = false);
  });

  /** The file's text goes into the box, where its lines can be mended. */
  async function onfile(file: File): Promise<void> {
    const bytes = new Uint8Array(await file.slice(0, limits.sheetImportBytes + 1).arrayBuffer());
    const result = await preview(ruleset, bytes);
    const text = decode(bytes);
    const refusal = result.problems.find(({ key }) => key === 'too-big' || key === 'not-text' || text.trim() === '');
    if (refusal) toast(t(`sheets.${refusal.key}`, refusal.facts), true);
    else [draft.value, answers, skipped] = [text, {}, []];
  }

  /** On a phone the preview starts below the fold. */
  function showAfterPaste(status: HTMLElement): void {
    if (read && pasted) requestAnimationFrame(() => status.scrollIntoView({ block: 'start' }));
    pasted = false;
  }

  function showLine(line: number): void {
    const lines = area?.value.split('\n') ?? [];
    const end = lines.slice(0, line).join('\n').length;
    area?.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
    area?.focus();
  }

  const onanswer = (question: string, value: string): void => void (answers = { ...answers, [question]: value });

  const want = (index: number, on: boolean): void =>
    void (skipped = on ? skipped.filter((other) => other !== index) : [...skipped, index]);

  async function add(): Promise<void> {
    sending = true;
    if (await pickInBatches(fighters, onpick)) draft.forget();
    sending = false;
  }

  const keepAll = (): boolean =>
    keep(fighters.map((fighter) => entryOf(ruleset.id, table.isGm ? 'npcs' : 'characters', fighter.name, [fighter])));
</script>

<div>
  <label class="label" for={id}>{t('import.paste')}</label>
  <textarea
    {id}
    class="input"
    rows="7"
    spellcheck="false"
    placeholder={t('import.example')}
    onpaste={() => (pasted = true)}
    bind:this={area}
    bind:value={draft.value}></textarea>
</div>
<div class="row">
  <FileButton label={t('import.file')} onfile={(file) => onfile(file).catch(loadFailed)} />
  <span class="hint grow">{t('import.formats')}</span>
</div>

<p class="hint" role="status" {@attach showAfterPaste}>
  {#if read?.sheets.length}{t('import.found', { count: read.sheets.length, waiting })}{/if}
</p>
{#if read}
  <Problems problems={read.problems} {onanswer} onshow={showLine} />
  {#each read.sheets as sheet, index (index)}
    <SheetPreview
      {ruleset}
      {sheet}
      optional={read.sheets.length > 1 || skipped.length > 0}
      bind:wanted={() => !skipped.includes(index), (on) => want(index, on)}
    >
      <Problems problems={sheet.problems} {onanswer} onshow={showLine} />
    </SheetPreview>
  {/each}
  {#if read.sheets.length > 0}
    <div class="row fill actions">
      <button type="button" class="button" disabled={!ready} onclick={keepAll}>{t('library.keep')}</button>
      <button type="button" class="button primary" disabled={!ready} onclick={add}>
        {t('library.addMany', { count: wanted.length })}
      </button>
    </div>
  {/if}
{/if}

<style>
  textarea.input {
    resize: vertical;
    field-sizing: fixed;
  }
  .actions {
    position: sticky;
    bottom: 0;
    background: var(--panel);
    box-shadow: 0 6px 0 14px var(--panel);
  }
</style>
