// The compact form of an update: its JSON, with each common phrase replaced by one character. The phrases are fixed and
// nothing refers back, so there is no compression context: no text changes the length of any other.
import type { Update } from './messages.ts';
import phrases from './phrases-1.ts';

/** A released version's phrases and characters never change. A new set is a new version, served beside the old. */
export const codecVersion = 1;

/** The commonest phrases get these, which take one byte. The others take two, from U+0100 on. */
export const shortCodes = "'#$%&*+;<=>?@^`|";
const firstLongCode = 0x100;
/** Comes before a character that is to be read as itself. */
const escape = '~';
const anyCode = `[${shortCodes}\u0100-\u03ff]`;

const codeAt = (index: number): string => shortCodes[index] ?? String.fromCharCode(firstLongCode + index);

function packerWith(list: string[]): (update: Update) => string {
  const codes = new Map(list.map((phrase, index) => [phrase, codeAt(index)]));
  const longestFirst = [...list]
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/[[\]{}.]/g, '\\$&'));
  const pattern = new RegExp([...longestFirst, anyCode, escape].join('|'), 'g');
  return (update) => JSON.stringify(update).replace(pattern, (found) => codes.get(found) ?? escape + found);
}

export const pack = /* @__PURE__ */ packerWith(phrases);

const phraseOf = new Map(phrases.map((phrase, index) => [codeAt(index), phrase]));
const coded = new RegExp(`${escape}[^]|${anyCode}`, 'g');

export const unpack = (packed: string): Update =>
  JSON.parse(packed.replace(coded, (found) => phraseOf.get(found) ?? found.slice(escape.length)));
