export const locales = ['pt-BR', 'en'] as const;
export type Locale = (typeof locales)[number];

/** ICU messages by key. */
export type Catalogue = Record<string, string>;

/** A catalogue with exactly the keys of the Portuguese one. */
export type Translation<T> = Record<keyof T, string>;

/** Picks one of a pair of texts. The names on a sheet are its owner's words, so they are in no catalogue. */
export type Say = (portuguese: string, english: string) => string;

export type Pair = Parameters<Say>;

export const sayIn =
  (locale: Locale): Say =>
  (portuguese, english) =>
    locale === 'en' ? english : portuguese;

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
