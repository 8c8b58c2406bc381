import type { Attachment } from 'svelte/attachments';

/** When the focused control goes away with its prompt, the keyboard carries on from the new one. */
export const keepFocus =
  (situation: () => unknown): Attachment<HTMLElement> =>
  (area) => {
    situation();
    const frame = requestAnimationFrame(() => {
      if (document.activeElement !== document.body) return;
      const choices = area.querySelector('[data-first]') ?? area;
      choices.querySelector<HTMLElement>('button:not([aria-disabled=true])')?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  };
