<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t } from '#client/text/locale.svelte.ts';
  import { confirmThen } from '#client/ui/dialogs.svelte.ts';
  import type { Place } from './places.svelte.ts';

  let { place }: { place: Place } = $props();
  const { kind, name, details, href, waiting } = $derived(place);

  const forget = (): Promise<void> => confirmThen(t('home.forget', { name }), t(`home.forget.${kind}`), place.forget);
</script>

<li class={['panel', { waiting }]}>
  <a class="grow" {href}>
    <span class="grow">
      <strong>{name}</strong>
      <span class="hint">{details}</span>
    </span>
    {#if waiting}<span class="move">{t(kind === 'table' ? 'alert.yourMove' : 'home.waiting')}</span>{/if}
  </a>
  <button type="button" class="button icon quiet" aria-label={t('home.forget', { name })} onclick={forget}>
    <X size={18} />
  </button>
</li>

<style>
  li,
  a {
    display: flex;
    align-items: center;
  }
  li {
    padding-right: 6px;
  }
  a {
    gap: 8px;
    align-self: stretch;
    padding: 10px 6px 10px 16px;
    text-decoration: none;
  }
  .hint {
    display: block;
  }
  .waiting {
    border-color: var(--move);
  }
  .move {
    max-width: 5em;
    color: var(--move);
    font-weight: 600;
    line-height: 1.2;
    text-align: right;
  }
</style>
