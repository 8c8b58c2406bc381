import type { Attachment } from 'svelte/attachments';

/**
 * When the focused control goes away or is disabled, the focus passes to the nearest thing around it that is still there.
 * That is never another button, so a second press does nothing.
 */
export const catchFocus: Attachment<HTMLElement> = (area) => {
  /** For the page and each dialog over it, the control that last had the focus and all that was around it. */
  let layers: { layer: Element; path: HTMLElement[] }[] = [];
  let frame = 0;

  function note(event: Event): void {
    const path = event.composedPath().filter((each) => each instanceof HTMLElement);
    const layer = path[0]?.closest('dialog') ?? area;
    layers = [...layers.filter((other) => other.layer !== layer && other.layer.isConnected), { layer, path }];
  }

  function recover(): void {
    const path = layers.findLast(({ layer }) => layer.isConnected)?.path ?? [];
    const heir = path.find((each) => each.isConnected && !each.matches(':disabled'));
    const isAdrift = document.activeElement === document.body || document.activeElement === path[0];
    if (!heir || heir === path[0] || !isAdrift) return;
    heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }

  // A dialog that closes gives the focus back by itself, and gets the first try.
  const changes = new MutationObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(recover);
  });
  changes.observe(area, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  area.addEventListener('focusin', note);
  return () => {
    changes.disconnect();
    cancelAnimationFrame(frame);
    area.removeEventListener('focusin', note);
  };
};
