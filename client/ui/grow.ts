import type { Attachment } from 'svelte/attachments';

function fit(area: HTMLTextAreaElement): void {
  // The margin keeps the box's place while it is measured, so that nothing around it scrolls.
  area.style.marginBottom = area.style.height;
  area.style.height = '';
  if (area.scrollHeight > 0) area.style.height = `${area.scrollHeight + area.offsetHeight - area.clientHeight}px`;
  area.style.marginBottom = '';
}

/** Makes a text box as tall as its text, where the browser has no `field-sizing` to do it. */
export const growWith =
  (text: () => string): Attachment<HTMLTextAreaElement> =>
  (area) => {
    if (CSS.supports('field-sizing', 'content')) return;
    text();
    fit(area);
    // A box may be out of sight at first, or change its width. An observer must not resize what it observes.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => fit(area)));
    observer.observe(area);
    return () => observer.disconnect();
  };
