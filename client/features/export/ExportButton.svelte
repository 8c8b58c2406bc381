<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';
  import { openExport } from './open.ts';
</script>

<button type="button" class="button quiet" onclick={() => openExport()}>{t('export.open')}</button>

<style>
  button {
    flex: none;
    margin-left: auto;
    padding-inline: 4px;
    font-size: 0.8125rem;
    font-weight: 400;
  }
</style>
