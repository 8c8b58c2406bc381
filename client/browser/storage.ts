import { type Format, formatWith } from '#shared/base/format.ts';

/** Stands in when the browser refuses storage, so the page still works until it is closed. */
const unsaved = new Map<string, string>();

/** False once something has been kept only in this page's memory. */
export const outlivesReload = (): boolean => unsaved.size === 0;

export interface Slot<T> {
  read(): T;
  /** Returns whether the value will outlive this page. */
  write(value: T): boolean;
  clear(): void;
}

export interface SlotOptions {
  scope?: 'browser' | 'tab';
  /** Each value has a format of its own. It is version 1 until its shape first changes. */
  format?: Format;
}

function attempt<R>(action: () => R): R | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Asks the browser not to erase this site's storage of its own accord. It may decline, and plain http cannot ask. */
export const askToPersist = (): void => void navigator.storage?.persist?.().catch(() => undefined);

/** A versioned value in the browser's storage: for the whole browser, or for this tab alone. */
export function slot<T>(
  name: string,
  fallback: T,
  { scope = 'browser', format = formatWith() }: SlotOptions = {},
): Slot<T> {
  const key = `rodada:${name}`;
  const area = (): Storage => (scope === 'tab' ? sessionStorage : localStorage);
  /** A page that was left open across an upgrade must not overwrite what a newer one has stored. */
  const holdsNewer = (): boolean =>
    attempt(() => JSON.parse(area().getItem(key) ?? '').format > format.version) ?? false;
  return {
    read() {
      const stored = attempt(() => JSON.parse(unsaved.get(key) ?? area().getItem(key) ?? 'null'));
      const value = format.canRead(stored?.format)
        ? attempt(() => format.upgrade(stored.value, stored.format))
        : undefined;
      return value === undefined ? fallback : (value as T);
    },
    write(value) {
      const text = JSON.stringify({ format: format.version, value });
      const saved = !holdsNewer() && (attempt(() => (area().setItem(key, text), true)) ?? false);
      if (saved) unsaved.delete(key);
      else unsaved.set(key, text);
      return saved;
    },
    clear() {
      unsaved.delete(key);
      if (!holdsNewer()) attempt(() => area().removeItem(key));
    },
  };
}

/** Clears the drafts and preferences that are kept for one table or community. */
export function clearSlotsOf(id: string): void {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  for (const key of keys) if (key.startsWith(`rodada:${id}:`)) localStorage.removeItem(key);
}
