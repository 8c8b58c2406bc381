export const locales = ['pt-BR', 'en'] as const;
export type Locale = (typeof locales)[number];

/** ICU messages by key. */
export type Catalogue = Record<string, string>;

/** A catalogue with exactly the keys of the Portuguese one. */
export type Translation<T> = Record<keyof T, string>;
