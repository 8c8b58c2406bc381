<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { t } from '../text/locale.svelte.ts';
  import Toasts from './Toasts.svelte';

  interface Props {
    title: string;
    onclose(): void;
    /** Makes the dialog a form, which a `type="submit"` button in the footer sends. */
    onsubmit?(): void;
    wide?: boolean;
    children: Snippet;
    footer?: Snippet;
  }

  let { title, onclose, onsubmit, wide = false, children, footer }: Props = $props();
  const id = $props.id();

  function showModal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }

  function submit(event: Event): void {
    event.preventDefault();
    onsubmit?.();
  }
</script>

<dialog class={{ wide }} aria-labelledby={id} {@attach showModal} {onclose} closedby="any">
  <svelte:element this={onsubmit ? 'form' : 'div'} class="frame" onsubmit={onsubmit && submit}>
    <div class="head">
      <h2 {id} class="grow">{title}</h2>
      <button type="button" class="button icon quiet" aria-label={t('common.close')} onclick={onclose}><X /></button>
    </div>
    <div class="body stack">{@render children()}</div>
    {#if footer}
      <div class="foot row fill">{@render footer()}</div>
    {/if}
  </svelte:element>
  <Toasts />
</dialog>

<style>
  dialog {
    width: 520px;
    max-width: 100%;
    max-height: none;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--panel);
    color: inherit;
    font-size: 15px;
    text-align: left;
  }
  dialog.wide {
    width: 780px;
  }
  dialog::backdrop {
    background: #05070bb3;
  }
  .frame {
    display: flex;
    flex-direction: column;
    max-height: 92dvh;
  }
  .head {
    display: flex;
    align-items: center;
    padding: 8px 8px 4px 16px;
  }
  h2 {
    font-size: 1.25rem;
  }
  .body {
    position: relative;
    gap: 14px;
    padding: 4px 16px 16px;
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  .body > :global(*) {
    flex-shrink: 0;
  }
  .foot {
    padding: 12px 16px max(12px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
  }
  @media (max-width: 600px) {
    dialog {
      width: 100%;
      margin-bottom: 0;
      border-width: 1px 0 0;
      border-radius: 16px 16px 0 0;
    }
  }
</style>
