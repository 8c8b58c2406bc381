// Finds the ranges and blasts that stand among the items of a list, or under a label of their own.
import { doubtful, type FieldValue, type Piece } from '../../../reading/reading.ts';
import { hasRuleNumber } from '../../../reading/signs.ts';
import { pieces } from '../../../reading/values.ts';
import { flat, isNothing, wholeNumber } from '../../../reading/words.ts';
import { attackMarker } from './attack-marker.ts';
import { clauseEnd, distance, melee, plainStatement, size, statements, vague } from './reach-words.ts';

const plainly = new RegExp(`^${plainStatement}`);
const perhaps = new RegExp(
  `^(?:(?:${melee}|${statements.range}|${statements.blast}|${vague.range}|${distance})${clauseEnd}|${attackMarker})(?! ?[([])`,
);

const meleeAlone = new RegExp(`^${melee}$`);

/** `Raio 30 m` or `Ataque` may be a name, but hardly in small letters. */
const isDetail = (text: string): boolean =>
  plainly.test(flat(text)) || meleeAlone.test(flat(text)) || (!/^\p{Lu}/u.test(text) && perhaps.test(flat(text)));

/** With no number, it may be an item after all, as in `cura, ataque` and `pistola (1d8), corpo a corpo`. */
const continues = (item: string, text: string): boolean =>
  isDetail(text) && (/\d/.test(text) || /\d[^)\]]*$/.test(item.slice(-100)));

/** `faca, 1d4, corpo a corpo` is one item. */
export function withReachJoined(items: string[]): string[] {
  const joined: string[] = [];
  for (const text of items) {
    const item = joined.at(-1);
    joined.push(item && continues(item, text) ? `${joined.pop()}, ${text}` : text);
  }
  return joined;
}

/** A line of a list may be about the item above it. A lone `corpo a corpo` is not, since it may be a heading. */
export function reachFieldOf({ field, value }: FieldValue): 'range' | 'blast' | undefined {
  if (field === 'range' || field === 'blast') return field;
  const [statement] = (['weapons', 'abilities', 'items', 'gear'].includes(field) && plainly.exec(flat(value))) || [];
  return statement === undefined ? undefined : statement.includes('area') ? 'blast' : 'range';
}

/** The comma of `7,5` parts nothing. */
const separator = /,(?!\d)|[;|•\t]| \/ | e | and /;
const namesSize = new RegExp(`\\d|${melee}|\\b(?:sim|yes|${size}|cone|linha|line)`);
const startsWithDistance = new RegExp(`^(?:${distance}|${melee}|\\d+$)`);
const goesOn =
  /^(?:[+-]\d|\d*d\d|\d+ us[oe]|(?:dano|damage|prof[a-z.]*|cura|healing|teste|roll|condicao|condition|acao)\b)/;

/** One piece for each item that the value is about, with any other details that follow its distance. */
export function reachPieces(field: 'range' | 'blast', value: string): Piece[] {
  // A spreadsheet has a 0 where there is none.
  if (wholeNumber(value) === 0) return [];
  // `Área: engenharia` is no blast.
  if (field === 'blast' && !namesSize.test(flat(value)) && !isNothing(value)) return [{ field: 'remark', value }];
  const found: Piece[] = [];
  for (const text of pieces(value, separator)) {
    const last = found.at(-1);
    const isDistance = startsWithDistance.test(flat(text));
    if (last && (!isDistance || last.likely) && (goesOn.test(flat(text)) || isDetail(text))) last.value += `, ${text}`;
    else found.push(last && !isDistance && hasRuleNumber(text) ? doubtful(text, 'weapons') : { field, value: text });
  }
  return found;
}
