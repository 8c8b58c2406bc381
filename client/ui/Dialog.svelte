<script lang="ts" module>
  /** For each dialog, what opened it, and what opened the dialogs beneath it. */
  const openersOf = new WeakMap<Element, HTMLElement[]>();
</script>

<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { type Snippet, untrack } from 'svelte';
  import { route } from '#client/browser/route.svelte.ts';
  import { t } from '../text/locale.svelte.ts';
  import { dialogs, hasDialogNote, useDialogNote } from './dialogs.svelte.ts';
  import { holdUnderFinger, waits } from './taps.ts';
  import Toasts from './Toasts.svelte';

  interface Props {
    title: string;
    onclose(): void;
    /** Makes the dialog a form, which a `type="submit"` button in the footer sends. */
    onsubmit?(): void;
    wide?: boolean;
    /** A long form is sent by its button alone, and not by Enter in one of its fields. */
    long?: boolean;
    /** It asks before something grave, so a button that opens under the finger waits longer. */
    grave?: boolean;
    children: Snippet;
    footer?: Snippet;
  }

  let { title, onclose, onsubmit, wide = false, long = false, grave = false, children, footer }: Props = $props();
  const id = $props.id();
  const Note = hasDialogNote() ? useDialogNote() : undefined;

  /** Safari has no `closedby`. A tap on the backdrop has the dialog as its target, and any other has its frame. */
  function closeOnTapOutside(dialog: HTMLDialogElement): void {
    // Until then, a tap outside is taken for the second half of the one that opened it.
    const settledAt = performance.now() + waits.unexpected;
    let outside = false;
    dialog.addEventListener('pointerdown', ({ target }) => {
      outside = target === dialog && performance.now() >= settledAt;
    });
    // A drag between the frame and the backdrop also ends in a click on the dialog.
    dialog.addEventListener('pointerup', ({ target }) => (outside &&= target === dialog));
    dialog.addEventListener('click', ({ target }) => outside && target === dialog && onclose());
  }

  function showModal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    // A menu may close behind the dialog that it opened.
    const openers =
      opener instanceof HTMLElement ? [opener, ...(openersOf.get(opener.closest('dialog') ?? opener) ?? [])] : [];
    openersOf.set(dialog, openers);
    dialog.showModal();
    dialogs.unseen = undefined;
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    untrack(() => holdUnderFinger(dialog, grave ? waits.unexpected : waits.expected));
    const removeLayer = route.addLayer(() => onclose());
    return () => {
      removeLayer();
      queueMicrotask(() => {
        openers.find((each) => each.isConnected)?.focus();
        holdUnderFinger(document, waits.expected);
      });
    };
  }

  function onkeydown(event: KeyboardEvent): void {
    if (long && event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
  }

  function submit(event: Event): void {
    event.preventDefault();
    onsubmit?.();
  }
</script>

<dialog class={{ wide }} aria-labelledby={id} {@attach showModal} {@attach closeOnTapOutside} {onclose} {onkeydown}>
  <svelte:element this={onsubmit ? 'form' : 'div'} class="frame" onsubmit={onsubmit && submit}>
    <div class="head">
      <h2 {id} class="grow">{title}</h2>
      <button type="button" class="button icon quiet" aria-label={t('common.close')} onclick={onclose}><X /></button>
    </div>
    <div class="body stack">{@render children()}</div>
    {#if Note}<Note />{/if}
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
