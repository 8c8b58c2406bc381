import { distance } from 'fastest-levenshtein';
import type { TextKey } from '../base/keys.ts';
import { unquoted } from './quoting.ts';
import { hasRuleNumber } from './signs.ts';
import { fold, phrasesOf } from './words.ts';

/** Something that a rule book names, such as a weapon or an implant. */
export interface Thing {
  field: string;
  /** A spelling that the rule set reads as this thing. */
  name: string;
  spellings: string;
  title?: TextKey;
}

const longestBookName = 3;
const filler = /^(?:d[aeo]s?|a|o|of|the|n[ao]s?)$/;
const count = /^(?:\d+x?|x\d*|uma?|dois|duas|tres|quatro|cinco|seis|one|an|two|three|four|five|six)$/;

/** The same for a word's singular and its plural. */
const stem = (word: string): string =>
  word
    .replace(/oes$/, 'ao')
    .replace(/ais$/, 'al')
    .replace(/e?is$/, 'il')
    .replace(/e?s$|e$/, '');

const wordsOf = (text: string): string[] =>
  fold(text)
    .split(' ')
    .filter((word) => word !== '' && !filler.test(word));

export const stemsOf = (text: string): string[] => wordsOf(text).map(stem);

function uncounted(text: string): string[] {
  const words = wordsOf(unquoted(text).slice(0, 200));
  return words.slice(count.test(words[0] ?? '') ? 1 : 0).map(stem);
}

/** Finds a rule book's things in what people write, whatever the case, accents, number and spacing. */
export class Things {
  readonly #byKey = new Map<string, Thing>();
  readonly #spellings: [words: string[], thing: Thing][];

  constructor(
    private readonly things: Thing[],
    private readonly longestName = longestBookName,
  ) {
    this.#spellings = things.flatMap((thing) =>
      phrasesOf(thing.spellings).map((spelling): [string[], Thing] => [wordsOf(spelling), thing]),
    );
    for (const [words, thing] of this.#spellings.toReversed()) this.#byKey.set(words.map(stem).join(''), thing);
  }

  /** These things and some more, which come first. */
  extendedBy(more: Thing[]): Things {
    const lengths = more.map(({ spellings }) => wordsOf(spellings).length);
    return new Things([...more, ...this.things], Math.max(this.longestName, ...lengths));
  }

  #at(stems: string[], start: number): [Thing, length: number] | undefined {
    for (let length = Math.min(this.longestName, stems.length - start); length > 0; length--) {
      const thing = this.#byKey.get(stems.slice(start, start + length).join(''));
      if (thing) return [thing, length];
    }
    return undefined;
  }

  /** The thing that the text is, and nothing more but a count. */
  exactly(text: string): Thing | undefined {
    return this.#byKey.get(uncounted(text).join(''));
  }

  /** The thing that the text begins with: `pistola 9mm` is a pistol, and `munição de pistola` is not. */
  leading(text: string): Thing | undefined {
    const [start = ''] = text.split(/[,;(]/);
    return this.#at(uncounted(text), 0)?.[0] ?? (/\p{L}\. /u.test(start) ? this.abbreviated(start) : undefined);
  }

  within(text: string): Thing[] {
    const stems = stemsOf(text);
    const found: Thing[] = [];
    for (let start = 0; start < stems.length;) {
      const [thing, length = 1] = this.#at(stems, start) ?? [];
      if (thing) found.push(thing);
      start += length;
    }
    return found;
  }

  /** The one thing whose words begin like these, as in `prot. de aço`. */
  abbreviated(text: string): Thing | undefined {
    const short = wordsOf(text);
    const fits = (words: string[]): boolean =>
      words.length === short.length && words.every((word, index) => word.startsWith(short[index] ?? ''));
    const found = new Set(this.#spellings.flatMap(([words, thing]) => (fits(words) ? thing : [])));
    return found.size === 1 && short.join('').length > 4 ? [...found][0] : undefined;
  }

  /** Things spelled much like the text, the nearest first. `slack` is the share of letters that may differ. */
  near(text: string, slack: number): Thing[] {
    const stems = uncounted(text);
    const key = stems.join('');
    const apart = (other: string): number => distance(key, other) / Math.max(key.length, other.length);
    const sharesWord = (other: string): boolean => stems.some((word) => word.length > 3 && other.includes(word));
    const scored = [...this.#byKey]
      .map(([other, thing]) => ({ thing, score: Math.min(apart(other), sharesWord(other) ? 0.35 : 1) }))
      .filter(({ score }) => score <= slack)
      .sort((a, b) => a.score - b.score);
    return [...new Set(scored.map(({ thing }) => thing))];
  }

  /** It names a thing, perhaps with a slip of the finger, or has dice or a signed number. */
  looksLikeRule(text: string): boolean {
    if (hasRuleNumber(text) || this.within(text).length > 0) return true;
    const misspells = (item: string): boolean => Boolean(this.abbreviated(item) ?? this.near(item, 0.2)[0]);
    return text.length <= 200 && text.split(/[,;:|•(]/).some((item) => item.trim().length > 6 && misspells(item));
  }
}
