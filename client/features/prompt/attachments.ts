import type { Attachment } from 'svelte/attachments';

/** On a fast link the second half of a double tap would land on the next prompt's button. */
export const ignoreDoubleClicks: Attachment<HTMLElement> = (area) => {
  const swallow = (event: MouseEvent): void => {
    const inDialog = event.target instanceof Element && event.target.closest('dialog');
    if (event.detail > 1 && !inDialog) event.stopPropagation();
  };
  area.addEventListener('click', swallow, { capture: true });
  return () => area.removeEventListener('click', swallow, { capture: true });
};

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
