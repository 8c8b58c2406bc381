import type { Catalogue, Locale } from '#shared/base/words.ts';
import { createTranslator, type Values } from '#shared/text/translator.ts';
import { slot } from '#client/browser/storage.ts';
import type { PageKey, PageTranslator } from './keys.ts';

export type Texts = Record<Locale, () => Promise<{ default: Catalogue }>>;

const chosen = slot<Locale | null>('locale', null);
const sources: Texts[] = [{ 'pt-BR': () => import('./pt-BR/index.ts'), en: () => import('./en/index.ts') }];

let current = $state.raw(createTranslator<PageKey>('pt-BR', {}));

/** How many of the sources `current` holds. */
let loadedCount = 0;
/** The language that was last asked for, whose texts may be on their way. */
let wanted: Locale = 'pt-BR';

/** Reading through this makes a component follow the language. */
export const t: PageTranslator = Object.defineProperty(
  Object.assign((key: PageKey, values?: Values) => current(key, values), {
    locale: 'pt-BR' as const,
    has: (key: string): boolean => current.has(key),
    lookUp: (key: string, values?: Values) => current.lookUp(key, values),
    spans: (key: PageKey, values?: Values) => current.spans(key, values),
  }),
  'locale',
  { get: () => current.locale },
);

export function preferredLocale(): Locale {
  const spoken = navigator.languages.find((language) => /^(pt|en)\b/.test(language));
  return chosen.read() ?? (spoken?.startsWith('en') ? 'en' : 'pt-BR');
}

export async function useLocale(locale: Locale): Promise<void> {
  wanted = locale;
  const count = sources.length;
  const parts = await Promise.all(sources.map(async (texts) => (await texts[locale]()).default));
  if (sources.length > count || wanted !== locale) return useLocale(wanted);
  current = createTranslator<PageKey>(locale, Object.assign({}, ...parts));
  loadedCount = count;
  document.documentElement.lang = locale;
}

/** Returns false if its texts did not load. The page then stays as it is, and does not switch later by surprise. */
export async function chooseLocale(locale: Locale): Promise<boolean> {
  await useLocale(locale).catch(() => (wanted = current.locale));
  if (current.locale === locale) chosen.write(locale);
  return current.locale === locale;
}

/** Waits for a feature that loads on demand, and for its texts. */
export const withTexts = async <T>(texts: Texts, loading: Promise<T>): Promise<T> =>
  (await Promise.all([loading, loadTexts(texts)]))[0];

/** Adds the texts of a feature that loads on demand. */
export async function loadTexts(texts: Texts): Promise<void> {
  // A new translator would have every text on screen worked out again.
  if (sources.slice(0, loadedCount).includes(texts)) return;
  if (!sources.includes(texts)) sources.push(texts);
  await useLocale(wanted);
}

const onDemand: Texts = { 'pt-BR': () => import('./on-demand/pt-BR.ts'), en: () => import('./on-demand/en.ts') };

/** Waits for a part that loads on demand, and for the texts that such parts share. */
export const withSharedTexts = <T>(loading: Promise<T>): Promise<T> => withTexts(onDemand, loading);
