<script lang="ts">
  import { encode } from 'uqr';
  import { t } from '#client/text/locale.svelte.ts';
  import { copy } from '#client/ui/clipboard.ts';
  import { whatsAppLink } from './links.ts';

  let { label, link, message = label }: { label: string; link: string; message?: string } = $props();
  let showCode = $state(false);

  const { size, data } = $derived(encode(link, { border: 3 }));
  const modules = $derived(
    data.flatMap((cells, y) => cells.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<div class="stack tight">
  <input
    class="input"
    readonly
    aria-label={label}
    value={link}
    onfocus={({ currentTarget }) => currentTarget.select()}
  />
  <div class="row fill">
    <button type="button" class="button" onclick={() => copy(link)}>{t('common.copy')}</button>
    <a class="button" href={whatsAppLink(`${message} ${link}`)} target="_blank" rel="noreferrer">WhatsApp</a>
    <button type="button" class="button" aria-expanded={showCode} onclick={() => (showCode = !showCode)}>
      {t('link.qr')}
    </button>
  </div>
  {#if showCode}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label="{t('link.qr')}: {label}" shape-rendering="crispEdges">
      <path d={modules} />
    </svg>
  {/if}
</div>

<style>
  svg {
    width: 240px;
    margin: 6px auto;
    border-radius: 8px;
    background: #fff;
  }
</style>
