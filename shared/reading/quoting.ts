import { forumSafe, fromForumSafe } from '../base/forum-safe.ts';

/**
 * Text between double quotes is taken as it stands. While a line is being read, each quoted character is moved to a
 * private-use plane, where no pattern mistakes it for a label, a separator or decoration.
 */
const plane = 0xf0000;
const hiddenCharacter = /[\u{f0000}-\u{fffff}]/gu;

export const hide = (text: string): string =>
  text.replace(/[^]/g, (unit) => String.fromCodePoint(plane + unit.charCodeAt(0)));

/** A quote after a backslash opens nothing. */
export const hideQuoted = (line: string): string =>
  line.replace(
    /(\\")|"(?:[^"\\]|\\.){0,1500}"|\p{Co}/gu,
    (found, kept?: string) => kept ?? (found.startsWith('"') ? hide(found) : ' '),
  );

export const reveal = (text: string): string =>
  text.replace(hiddenCharacter, (hidden) => String.fromCharCode((hidden.codePointAt(0) ?? plane) - plane));

/** With a plain word in place of each quoted text, which is never a keyword. */
export const unquoted = (text: string): string => text.replace(/[\u{f0000}-\u{fffff}]+/gu, ' quoted ');

export const isQuoted = (text: string): boolean => text !== '' && text.replace(hiddenCharacter, '') === '';

/** What the writer meant: without the quotes, if they wrap the whole of it. */
export function literal(text: string): string {
  if (!isQuoted(text)) return reveal(text);
  const quoted = fromForumSafe(reveal(text));
  try {
    return String(JSON.parse(quoted));
  } catch {
    return quoted.slice(1, -1);
  }
}

const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

export const quote = (text: string): string =>
  forumSafe(JSON.stringify(text).replace(/[\u200b\u2028\u2029\ufffd\x7f-\x9f]/g, escaped));
