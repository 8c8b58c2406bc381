<script lang="ts">
  import { useTable } from '#client/connection/table.svelte.ts';
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import LiveClosingCard from './LiveClosingCard.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  $effect(() => {
    if (table.fight.phase !== 'over') onclose();
  });
</script>

<Dialog title={t('closing.title')} {onclose}><LiveClosingCard /></Dialog>
