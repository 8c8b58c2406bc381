// Every limit on a text counts characters, as the schemas do. A string's own `length` counts an emoji twice.

export const isLongerThan = (text: string, limit: number): boolean =>
  text.length > limit && firstCharacters(text, limit).length < text.length;

/** Never ends in half a character. */
export const firstCharacters = (text: string, count: number): string =>
  [...text.slice(0, 2 * count)].slice(0, count).join('');

/** JSON can carry half of a surrogate pair, and an address cannot. */
export const wellFormed = (text: string): string => text.replace(/\p{Cs}/gu, '\ufffd');
