import type { TextKey } from '../base/keys.ts';
import type { Refusal } from '../base/refusal.ts';
import type { Catalogue, Locale } from '../base/words.ts';
import type { Label } from '../encounter/model.ts';
import { type Message, messageWriter, parseMessage, type Values } from './message.ts';

export type { Values };

/** A run of plain text. Screens and exports mark it up, each escaping it in its own way. */
export interface Span {
  text: string;
  strong?: true;
  struck?: true;
  /** The rule that this text names, for a screen to explain. */
  term?: Label;
}

/** A key that is in no catalogue does not compile. */
export interface Translator<Key extends string = TextKey> {
  (key: Key, values?: Values): string;
  locale: Locale;
  has(key: string): boolean;
  /** For a key that is built from data, which the compiler cannot check. It throws if there is no such text. */
  lookUp(key: string, values?: Values): string;
  /** The message split at its `<b>` tags. Tags inside `values` stay text. */
  spans: (key: Key, values?: Values) => Span[];
}

export const plain = (spans: Span[]): string => spans.map(({ text }) => text).join('');

export function createTranslator<Key extends string = TextKey>(locale: Locale, catalogue: Catalogue): Translator<Key> {
  const compiled = new Map<string, Message>();
  const has = (key: string): boolean => Object.hasOwn(catalogue, key);
  const write = messageWriter(locale);

  function spans(key: string, values: Values = {}): Span[] {
    if (!has(key)) throw new Error(`No ${locale} text for ${key}`);
    const message = compiled.get(key) ?? parseMessage(catalogue[key] ?? '');
    compiled.set(key, message);
    return write(message, values);
  }

  const translate = (key: string, values?: Values): string => plain(spans(key, values));
  return Object.assign(translate, { locale, has, lookUp: translate, spans });
}

/** A newer server may refuse with a code, or a problem, that this side has no words for. */
export function refusalText(t: Translator, { code, facts }: Pick<Refusal, 'code' | 'facts'>): string {
  const [key, problem] = [`refusal.${code}`, `problem.${facts?.problem}`];
  if (!t.has(key)) return t('refusal.internal');
  return t.lookUp(key, { ...facts, problem: t.has(problem) ? t.lookUp(problem, facts) : '' });
}

/** The same for a person, who is told of a field in their own words, or not at all. A program gets its path. */
export function refusalForPeople(t: Translator, { code, facts }: Pick<Refusal, 'code' | 'facts'>): string {
  if (!['malformed', 'too-long', 'too-big'].includes(code)) return refusalText(t, { code, facts });
  const known = String(facts?.field)
    .split('.')
    .findLast((part) => t.has(`field.${part}`));
  return refusalText(t, { code, facts: { ...facts, field: known ? t.lookUp(`field.${known}`) : 'none' } });
}
