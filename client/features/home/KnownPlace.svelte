<!-- A table or a community that this browser has a key to. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t } from '#client/text/locale.svelte.ts';

  interface Props {
    name: string;
    details: string;
    href: string;
    /** Says that it waits for this person. */
    waiting?: string;
    onforget(): void;
  }

  let { name, details, href, waiting, onforget }: Props = $props();
</script>

<li class={['panel', { waiting }]}>
  <a class="grow" {href}>
    <strong>{name}</strong>
    <span class="hint">{details}</span>
  </a>
  {#if waiting}<span class="move">{waiting}</span>{/if}
  <button type="button" class="button icon quiet" aria-label={t('home.forget', { name })} onclick={onforget}>
    <X size={18} />
  </button>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-right: 6px;
  }
  a {
    display: grid;
    padding: 10px 16px;
    text-decoration: none;
  }
  .waiting {
    border-color: var(--move);
  }
  .move {
    color: var(--move);
    font-weight: 600;
  }
</style>
