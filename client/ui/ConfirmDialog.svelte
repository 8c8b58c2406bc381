<script lang="ts">
  import { t } from '../text/locale.svelte.ts';
  import Dialog from './Dialog.svelte';

  interface Props {
    action: string;
    warning: string;
    onconfirm(): void;
    onclose(): void;
  }

  let { action, warning, onconfirm, onclose }: Props = $props();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Dialog title={action} grave {onclose}>
  <p>{warning}</p>
  {#snippet footer()}
    <button type="button" class="button" data-autofocus onclick={onclose}>{t('common.cancel')}</button>
    <button type="button" class="button danger" onclick={confirm}>{action}</button>
  {/snippet}
</Dialog>
