<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';
  import Dialog from '#client/ui/Dialog.svelte';
  import Stage from './Stage.svelte';

  let { onclose }: { onclose(): void } = $props();
</script>

<Dialog title={t('stage.read')} wide {onclose}><Stage /></Dialog>
