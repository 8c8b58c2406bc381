<script lang="ts">
  import { t } from '#client/text/locale.svelte.ts';

  let { text, disabled = false }: { text: string; disabled?: boolean } = $props();
  /** Offline, a reload would leave only the browser's error page. */
  let online = $state(true);
</script>

<svelte:window bind:online />

<div class="notice" role="alert">
  <p class="grow">{text}</p>
  <button type="button" class="button" disabled={disabled || !online} onclick={() => location.reload()}>
    {t('common.reload')}
  </button>
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 8px 12px;
    align-items: center;
    align-self: start;
    width: 100%;
  }

  p {
    flex-basis: 160px;
  }
</style>
