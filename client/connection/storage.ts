const format = 1;

/** Stands in when the browser refuses storage, so the page still works until it is closed. */
const unsaved = new Map<string, string>();

export interface Slot<T> {
  read(): T;
  /** Returns whether the value will outlive this page. */
  write(value: T): boolean;
  clear(): void;
}

/** A versioned value in the browser's storage: for the whole browser, or for this tab alone. */
export function slot<T>(name: string, fallback: T, scope: 'browser' | 'tab' = 'browser'): Slot<T> {
  const key = `rodada:${name}`;
  const area = (): Storage => (scope === 'tab' ? sessionStorage : localStorage);
  const attempt = <R>(action: () => R): R | undefined => {
    try {
      return action();
    } catch {
      return undefined;
    }
  };
  return {
    read() {
      const stored = attempt(() => JSON.parse(unsaved.get(key) ?? area().getItem(key) ?? 'null'));
      return stored?.format === format ? stored.value : fallback;
    },
    write(value) {
      const text = JSON.stringify({ format, value });
      const saved = attempt(() => (area().setItem(key, text), true)) ?? false;
      if (saved) unsaved.delete(key);
      else unsaved.set(key, text);
      return saved;
    },
    clear() {
      unsaved.delete(key);
      attempt(() => area().removeItem(key));
    },
  };
}
