import { IntlMessageFormat } from 'intl-messageformat';
import type { Label } from '../encounter/model.ts';
import type { Refusal } from '../encounter/refusal.ts';
import { rulesets } from '../rulesets/registry.ts';
import type { Catalogue, Locale } from './catalogue.ts';

export type Values = Record<string, string | number | boolean | undefined>;

/** A run of plain text. Screens and exports mark it up, each escaping it in its own way. */
export interface Span {
  text: string;
  strong?: true;
  struck?: true;
  /** The rule that this text names, for a screen to explain. */
  term?: Label;
}

export interface Translator {
  (key: string, values?: Values): string;
  locale: Locale;
  has(key: string): boolean;
  /** The message split at its `<b>` tags. Tags inside `values` stay text. */
  spans(key: string, values?: Values): Span[];
}

const core: Record<Locale, () => Promise<{ default: Catalogue }>> = {
  'pt-BR': () => import('./pt-BR/index.ts'),
  en: () => import('./en/index.ts'),
};

export const plain = (spans: Span[]): string => spans.map(({ text }) => text).join('');

export function createTranslator(locale: Locale, catalogue: Catalogue): Translator {
  const compiled = new Map<string, IntlMessageFormat>();
  const has = (key: string): boolean => Object.hasOwn(catalogue, key);
  const b = (parts: (string | Span)[]): Span => ({ text: parts.join(''), strong: true });

  function spans(key: string, values: Values = {}): Span[] {
    if (!has(key)) throw new Error(`No ${locale} text for ${key}`);
    const message = compiled.get(key) ?? new IntlMessageFormat(catalogue[key] ?? '', locale);
    compiled.set(key, message);
    const parts = [message.format<Span>({ ...values, b })].flat();
    return parts.map((part) => (typeof part === 'string' ? { text: part } : part));
  }

  const translate = (key: string, values?: Values): string => plain(spans(key, values));
  return Object.assign(translate, { locale, has, spans });
}

/** The texts of the table and of every rule set, in one language. */
export async function loadCatalogue(locale: Locale): Promise<Catalogue> {
  const parts = await Promise.all([core, ...rulesets.map(({ text }) => text)].map((loaders) => loaders[locale]()));
  return Object.assign({}, ...parts.map((part) => part.default));
}

export const loadTranslator = async (locale: Locale): Promise<Translator> =>
  createTranslator(locale, await loadCatalogue(locale));

export const refusalText = (t: Translator, { code, facts }: Pick<Refusal, 'code' | 'facts'>): string => {
  const problem = facts?.problem && t(`problem.${facts.problem}`, facts);
  return t(t.has(`refusal.${code}`) ? `refusal.${code}` : 'refusal.internal', { ...facts, problem });
};
