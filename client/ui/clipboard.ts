import { t } from '../text/locale.svelte.ts';
import { toast } from './toasts.svelte.ts';

/** Plain-http pages have no clipboard API, but may still copy a selection. */
function copySelection(text: string): boolean {
  const focused = document.activeElement;
  const area = document.createElement('textarea');
  area.value = text;
  area.readOnly = true;
  area.className = 'visually-hidden';
  // Whatever is outside an open dialog is inert and cannot be selected.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(area);
  area.select();
  const copied = document.execCommand('copy');
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

export async function copy(text: string): Promise<boolean> {
  const written = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  const copied = written || copySelection(text);
  toast(t(copied ? 'common.copied' : 'common.copyFailed'), !copied);
  return copied;
}
