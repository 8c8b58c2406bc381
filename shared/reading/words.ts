import { isQuoted, literal, reveal } from './quoting.ts';

const smallCapitals = 'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ';

function flatLetter(letter: string): string {
  const small = smallCapitals.indexOf(letter.replace('ғ', 'ꜰ'));
  return small < 0 ? letter.normalize('NFD').charAt(0).toLowerCase() : String.fromCharCode(97 + small);
}

/** Lower case with no accents, and of the same length, so that a match in it can be cut from the original. */
export const flat = (text: string): string =>
  text.replace(/[A-Z\u00c0-\u02af\u0493\u1d00-\u1eff\ua730\ua731]/g, flatLetter);

/** The words alone, for comparing. */
export const fold = (text: string): string =>
  flat(reveal(text))
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();

export const hasWords = (text: string): boolean => /[\p{L}\d\p{Co}]/u.test(text);

const tight = (text: string): string => fold(text).replaceAll(' ', '');

export type Lookup<T> = (text: string) => T | undefined;

export const phrasesOf = (list: string): string[] => list.split(',').map((phrase) => phrase.trim());

/** Finds the id for any of its comma-separated spellings, whatever the case, accents, spaces and punctuation. */
export function vocabulary<T extends string>(spellings: Record<T, string>): Lookup<T> {
  const ids = new Map<string, T>();
  for (const id in spellings) for (const phrase of phrasesOf(spellings[id])) ids.set(tight(phrase), id);
  return (text) => ids.get(tight(text));
}

/** Gives a known word its usual spelling. Any other text, and anything in quotes, stays as it was written. */
export function speller(known: string): (text: string) => string {
  const usual = vocabulary(Object.fromEntries(phrasesOf(known).map((word) => [word, word])));
  return (text) => (isQuoted(text) ? undefined : usual(text)) ?? literal(text);
}

const nothing = vocabulary({
  none:
    'nenhum, nenhuma, nada, não, não tem, não possui, não usa, não há, sem, vazio, vazia, n/a, x, nenhum ainda, ' +
    'nenhuma ainda, nenhum implante, nenhuma arma, sem implante, sem implantes, sem arma, sem armas, desarmado, ' +
    'desarmada, none, no, empty, unarmed',
});

const unfilled =
  /^(?:nenhuma?(?: (?:por|no|ainda|ate|a principio|inicial)\b.*)?|a definir|a escolher|x{2,}|escreva aqui|opcional|false|falso|n)$/;

export const isNothing = (text: string): boolean =>
  !isQuoted(text) && (fold(text) === '' || nothing(text) === 'none' || unfilled.test(fold(text)));

const numberWords = [
  'zero',
  'um|uma|one',
  'dois|duas|two',
  'tres|three',
  'quatro|four',
  'cinco|five',
  'seis|six',
  'sete|seven',
  'oito|eight',
  'nove|nine',
  'dez|ten',
];
export const anyNumberWord = numberWords.join('|');

/** A whole number, as people and spreadsheets write one: `05`, `+2`, `(3)`, `5,0`, `5 pontos`, `cinco`. */
export function wholeNumber(text: string): number | undefined {
  const spelled = numberWords.findIndex((words) => words.split('|').includes(flat(text)));
  if (spelled >= 0) return spelled;
  const number = /^['=([]? ?([+-]?) ?(\d{1,6})(?:[.,]0{1,2})? ?(?:pts?|pontos?|points?)?[)\]]?$/.exec(
    flat(literal(text)),
  );
  return number ? Number(`${number[1]}${number[2]}`) || 0 : undefined;
}

/** With the keyboard’s minus, which is what people type and the reader takes. */
export const withSign = (value: number): string => (value < 0 ? `${value}` : `+${value}`);

/** Stands for the dash of `DES-1`, which may be a minus or only a separator. */
export const eitherSign = '±';

const edge = /[\s,;|•/:=~_.>#-]/;

/** Drops the separators and ornaments around a value, keeping a number's minus sign. */
export function trimmed(text: string): string {
  let start = 0;
  let end = text.length;
  const isSign = (): boolean => /^(-\d|#[\da-f]{6})/i.test(text.slice(start, start + 7));
  while (start < end && edge.test(text.charAt(start)) && !isSign()) start++;
  while (end > start && edge.test(text.charAt(end - 1))) end--;
  const value = text.slice(start, end);
  const abbreviated =
    text.charAt(end) === '.' && /(?:[ .]\p{Lu}| [JS]r)$/u.test(value.slice(-3)) && text.charAt(end + 1) !== '.';
  return abbreviated ? `${value}.` : value;
}
