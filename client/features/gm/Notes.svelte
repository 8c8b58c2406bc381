<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import TextArea from '#client/ui/TextArea.svelte';
  import { toast } from '#client/ui/toasts.svelte.ts';

  const table = useTable();
  /** Null while there is nothing that the server lacks. */
  const draft = table.remember<string | null>('notes', null);

  async function save(): Promise<void> {
    const notes = draft.value;
    if (notes === null || !(await table.send({ type: 'setNotes', notes }))) return;
    if (draft.value === notes) draft.forget();
    toast(t('gm.notes.saved'));
  }
</script>

<div class="stack tight">
  <span class="label" aria-hidden="true">{t('gm.notes')}</span>
  <TextArea
    label={t('gm.notes')}
    placeholder={t('gm.notes.hint')}
    bind:value={() => draft.value ?? table.view.gm?.notes ?? '', (notes) => (draft.value = notes)}
  />
  {#if draft.value !== null}<button type="button" class="button" onclick={save}>{t('gm.notes.save')}</button>{/if}
</div>
