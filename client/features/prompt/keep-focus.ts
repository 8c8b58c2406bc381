import type { Attachment } from 'svelte/attachments';

let wasTyping = false;
addEventListener('focusin', ({ target }) => (wasTyping = target instanceof HTMLTextAreaElement));

/**
 * When the focused control goes away with its prompt, the keyboard carries on from the new one. Someone who was typing
 * lands on the area instead, where their next space presses nothing.
 */
export const keepFocus =
  (decision: () => unknown): Attachment<HTMLElement> =>
  (area) => {
    decision();
    const frame = requestAnimationFrame(() => {
      if (document.activeElement !== document.body) return;
      if (wasTyping) return area.focus({ preventScroll: true });
      const choices = area.querySelector('[data-first]') ?? area;
      choices.querySelector<HTMLElement>('button:not([aria-disabled=true])')?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  };
