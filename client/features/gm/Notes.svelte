<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import LongText from '#client/ui/LongText.svelte';
  import TextArea from '#client/ui/TextArea.svelte';
  import { toast } from '#client/ui/toasts.svelte.ts';

  const table = useTable();
  /** Null while there is nothing that the server lacks. */
  const draft = table.remember<string | null>('notes', null);

  /** The notes that the draft began from. Another GM may save theirs meanwhile. */
  const basis = table.remember<string | null>('notes-basis', null);
  const saved = $derived(table.view.gm?.notes ?? '');
  const overtaken = $derived(
    draft.value !== null && basis.value !== null && ![basis.value, draft.value].includes(saved),
  );

  function type(notes: string): void {
    if (draft.value === null) basis.value = saved;
    draft.value = notes;
  }

  async function save(): Promise<void> {
    const notes = draft.value;
    const queued = table.connection.outbox.items.findLast(({ command }) => command.type === 'setNotes')?.command;
    const was = queued && 'notes' in queued ? String(queued.notes) : saved;
    if (notes === null || (queued && was === notes)) return;
    if (!(await table.send({ type: 'setNotes', notes, was }))) return;
    basis.value = notes;
    draft.forgetIf(notes);
    if (draft.value === null) basis.forget();
    toast(t('gm.notes.saved'));
  }
</script>

<div class="stack tight">
  <span class="label" aria-hidden="true">{t('gm.notes')}</span>
  <TextArea label={t('gm.notes')} placeholder={t('gm.notes.hint')} bind:value={() => draft.value ?? saved, type} />
  {#if overtaken}<p class="notice" role="alert"><LongText text={t('gm.notes.theirs', { notes: saved })} /></p>{/if}
  {#if draft.value !== null}<button type="button" class="button" onclick={save}>
      {t(overtaken ? 'gm.notes.replace' : 'gm.notes.save')}
    </button>{/if}
</div>
