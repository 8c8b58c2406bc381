<!-- Someone else has saved over what this form began from. Nothing is overwritten until the person says so. -->
<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';

  let { text, ontheirs, onmine }: { text: string; ontheirs(): void; onmine(): void } = $props();
</script>

<div class="notice stack tight" role="alert">
  <p>{text}</p>
  <div class="row fill">
    <button type="button" class="button" onclick={ontheirs}>{t('compendium.theirs')}</button>
    <button type="button" class="button" onclick={onmine}>{t('compendium.mine')}</button>
  </div>
</div>

<style>
  .notice {
    width: 100%;
    max-height: 35dvh;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
