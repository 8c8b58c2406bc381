<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import TextArea from '#client/ui/TextArea.svelte';

  let { result, onclose }: { result: number; onclose(): void } = $props();
  const table = useTable();
  const reason = table.remember('contest', '');

  // There is nothing left to contest once the result is final, contested or undone.
  $effect(() => {
    const now = table.view.duel?.result;
    if (now?.number !== result || now.final || now.contested) onclose();
  });

  async function contest(): Promise<void> {
    if (!(await table.send({ type: 'contestResult', result, reason: reason.value }))) return;
    reason.forget();
    onclose();
  }
</script>

<Dialog title={t('ranked.contest')} {onclose}>
  <p>{t('ranked.contest.hint')}</p>
  <TextArea label={t('ranked.reason')} bind:value={reason.value} />
  <button type="button" class="button primary" onclick={contest}>{t('ranked.contest.send')}</button>
</Dialog>
