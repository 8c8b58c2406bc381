<script lang="ts">
  import { splitNumber } from '#shared/base/names.ts';
  import { t } from '#client/text/locale.svelte.ts';

  /** A long name is cut in the middle, since its end tells copies apart and says whose it is. */
  let { name, own = false }: { name: string; own?: boolean } = $props();
  const [stem, number] = $derived(splitNumber(name));
  const end = $derived((own ? t('fighter.you', { name: number }) : number).replace(/^ ?(?=.)/, ' '));
</script>

<span class="name">
  <span class="clip">{stem}</span>{#if end}<span class="end">{end}</span>{/if}
</span>

<style>
  .name {
    display: inline-flex;
    min-width: 0;
    max-width: 100%;
    vertical-align: bottom;
  }
  .end {
    flex: none;
    white-space: pre;
  }
</style>
