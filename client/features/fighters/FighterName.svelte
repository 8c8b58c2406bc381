<script lang="ts">
  import { splitNumber } from '#shared/base/names.ts';
  import { t } from '#client/text/locale.svelte.ts';

  /** A long name is cut in the middle, since its end tells copies apart and says whose it is. */
  let { name, own = false }: { name: string; own?: boolean } = $props();
  const [stem, number] = $derived(splitNumber(name));
  const end = $derived((own ? t('fighter.you', { name: number }) : number).replace(/^ ?(?=.)/, ' '));
</script>

<strong>
  <span class="clip">{stem}</span>{#if end}<span class="end">{end}</span>{/if}
</strong>

<style>
  strong {
    display: flex;
    flex: 1;
    min-width: 0;
  }
  .end {
    flex: none;
    white-space: pre;
  }
</style>
