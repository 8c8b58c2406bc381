import type { Refusal } from '#shared/base/refusal.ts';
import { refusalForPeople } from '#shared/text/translator.ts';
import { release } from '#client/browser/release.svelte.ts';
import { outlivesReload } from '#client/browser/storage.ts';
import { t } from '../text/locale.svelte.ts';

interface Toast {
  text: string;
  problem: boolean;
}

class Toasts {
  current = $state.raw<Toast>();
  /** A modal dialog covers everything outside it, so each has its own outlet and only the last one speaks. */
  outlets = $state.raw<object[]>([]);
}

export const toasts = new Toasts();

export function toast(text: string, problem = false): void {
  const shown = { text, problem };
  toasts.current = shown;
  setTimeout(() => toasts.current === shown && (toasts.current = undefined), problem ? 8000 : 3000);
}

export const toastRefusal = (refusal: Pick<Refusal, 'code' | 'facts'>): void =>
  toast(refusalForPeople(t, refusal), true);

/** A part that does not load is gone from an upgraded server, or out of reach. */
export const loadFailedText = (): string =>
  release.stale ? t('common.stale', { keeps: outlivesReload() }) : t('common.loadFailed');
