import type { Term, Under } from '#shared/base/keys.ts';
import type { Label, Rules } from '#shared/encounter/model.ts';
import type { Values } from '#shared/text/translator.ts';
import type { PageKey, PageTranslator } from '#client/text/keys.ts';
import type { Texts } from '#client/text/locale.svelte.ts';
import type { LimitName } from '#shared/house/house.ts';

/** Where a rule comes from: the book, our reading of it, a choice of each table, our own invention, or a compendium. */
export const marks = ['book', 'ruling', 'option', 'ours', 'house'] as const;
export type Mark = (typeof marks)[number];

export interface Statement {
  mark: Mark;
  text: string;
  option?: { id: string; choices: { value: string; text: string }[] };
}

export interface Topic {
  title: string;
  /** The kinds of modifier, condition and sheet line that it explains. */
  terms: Term[];
  statements: Statement[];
}

export interface Chapter {
  title: string;
  topics: Topic[];
}

/** A rule set's rules in words. The rules page and every explanation of a term are made from it. */
export interface Guide<R extends Rules = Rules> {
  texts: Texts;
  chapters(t: PageTranslator): Chapter[];
  /** What a house entry does. */
  entryText(t: PageTranslator, entry: R['entry']): string;
  /** What a limit of a starting sheet means here. Without a `value` there is none. */
  limitText(t: PageTranslator, limit: LimitName, value: number | undefined): string;
  /** The usual limits that the book gives. The others are ours. */
  bookLimits: LimitName[];
  /** What a thing on this sheet does, where the sheet's own line does not say. */
  effectsOf?(t: PageTranslator, term: Label, sheet: R['sheet']): string | undefined;
}

export interface Writer<Key extends string> extends Record<Exclude<Mark, 'option' | 'house'>, (key: Key) => Statement> {
  option(id: string, values: readonly string[] | undefined): Statement;
  topic(key: Key, terms: readonly Term[], ...statements: Statement[]): Topic;
  chapter(key: Under<'chapter', Key>, ...topics: Topic[]): Chapter;
}

/** Words the catalogue's texts under one prefix, giving each of them the engine's numbers. */
export function writer<Prefix extends string>(
  t: PageTranslator,
  prefix: Prefix,
  facts: Values = {},
): Writer<Under<Prefix, PageKey>> {
  const word = (key: string): string => t.lookUp(`${prefix}.${key}`, facts);
  return {
    book: (key) => ({ mark: 'book', text: word(key) }),
    ruling: (key) => ({ mark: 'ruling', text: word(key) }),
    ours: (key) => ({ mark: 'ours', text: word(key) }),
    option: (id, values = []) => ({
      mark: 'option',
      text: t.lookUp(`option.${id}`),
      option: { id, choices: values.map((value) => ({ value, text: word(`option.${id}.${value}`) })) },
    }),
    topic: (key, terms, ...statements) => ({ title: word(key), terms: [...terms], statements }),
    chapter: (key, ...topics) => ({ title: word(`chapter.${key}`), topics }),
  };
}

export const topicsOn = (chapters: Chapter[], { kind }: Label): Topic[] =>
  chapters.flatMap(({ topics }) => topics).filter(({ terms }) => terms.includes(kind));
