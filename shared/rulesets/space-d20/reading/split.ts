// Cuts a Space d20 sheet's values into the things that they hold.
import { withFiguresWhole } from '../../../reading/amounts.ts';
import { isQuotedBelonging, plainPiece } from '../../../reading/belongings.ts';
import { carriedLists } from '../../../reading/kit.ts';
import { doubtful, type FieldValue, type Piece, type Reading } from '../../../reading/reading.ts';
import { hasRuleNumber, isAccessory } from '../../../reading/signs.ts';
import { itemsIn, pieces, withRemarkApart } from '../../../reading/values.ts';
import { flat, trimmed } from '../../../reading/words.ts';
import { fields, separator } from './fields.ts';
import { reachFieldOf, reachPieces, withReachJoined } from './reach-pieces.ts';
import { canReach } from './reach-placing.ts';
import { unit } from './reach-words.ts';
import { things } from './things.ts';
import { mayBeUsed } from './usable.ts';

const looksLikeItem = (text: string): boolean =>
  things.leading(text) !== undefined || /^(?:\p{Lu}|[^(:]{1,30}[(:])|\d$/u.test(text);

/** `Místico (3)` and `Místico nível 3` give the level too. */
function classPieces(entry: FieldValue): Piece[] {
  const level = /[ ([,/-]+(?:(?:de )?(?:nivel|nv|nvl|level|lvl?)[ .:]*)?(\d\d?)[)\]]?$/.exec(flat(entry.value));
  if (!level?.[1] || hasRuleNumber(entry.value)) return withRemarkApart(entry);
  return [
    { field: 'class', value: trimmed(entry.value.slice(0, level.index)) },
    { field: 'level', value: level[1] },
  ];
}

/** `3 (1.200 XP)` gives the experience too. */
function levelPieces({ field, value }: FieldValue): Piece[] {
  const [, level = '', experience] = /^(.*) \(([^)]*xp)\)$/i.exec(value) ?? [];
  return experience
    ? [
        { field, value: level },
        { field: 'experience', value: experience },
      ]
    : [{ field, value }];
}

/** `pistola e faca` is two weapons, and `Capa e Espada` one name. */
function apartAtAnd(item: string): string[] {
  const halves = pieces(item, / e | and /);
  return halves.every((half) => things.leading(half)) ? halves : [item];
}

/** Sorts one thing that someone carries, from a list of weapons, of items, or of anything. Its place may show it `usable`. */
function carried(field: string, value: string, usable: boolean): Piece {
  const leading = things.leading(value)?.field;
  const text = flat(value);
  const isItem = /\b(?:usos?|uses?|cura|healing|acao|action|item)\b/.test(text);
  if (isQuotedBelonging(field, value)) return { field, value };
  if (isAccessory(value)) return plainPiece(value, things);
  if (/^(?:uma )?armadura\b|armou?r\b/.test(text) && leading !== 'weapons' && !isItem)
    return { field: 'armour', value };
  if (
    leading === 'armour' ||
    (field !== 'weapons' && /\b(?:leve|medi[ao]|pesad[ao])\b/.test(text) && leading === undefined)
  )
    return doubtful(value, 'armour');
  if (field === 'weapons' || (!isItem && (leading === 'weapons' || /\bprof/.test(text))))
    return { field: 'weapons', value };
  if (!isItem && leading !== 'items' && /(?:^|[^a-z])d\d/.test(text)) return doubtful(value, 'weapons');
  if (isItem || leading === 'items') return { field: 'items', value };
  const plain = plainPiece(value, things);
  return field === 'items' && (usable || plain.field === 'remark' || mayBeUsed(value)) ? { field, value } : plain;
}

/** `lanterna e cantil` is two belongings. */
function belongingsApart(piece: Piece): Piece[] {
  const halves = piece.field === 'belongings' && !/:| - /.test(piece.value) ? pieces(piece.value, / e | and /) : [];
  return halves.length > 1 ? halves.map((half) => carried('belongings', half, false)) : [piece];
}

/** The comma of `7,5 m` parts nothing. */
const outsideDistances = new RegExp(`${separator.source}(?!\\d{1,3} ?${unit}(?![a-z\\d]))`);

/** Cuts a list of things that may have a range. */
function equipment({ field, value }: FieldValue, usable = true): Piece[] {
  const list = carriedLists.includes(field) ? withFiguresWhole(value) : value;
  const items = withReachJoined(itemsIn(list, outsideDistances, looksLikeItem));
  if (field === 'abilities') return items.map((value) => ({ field, value }));
  return items.flatMap(apartAtAnd).flatMap((item) => belongingsApart(carried(field, item, usable)));
}

const holdsEquipment = (entry: FieldValue): boolean => canReach(entry) || carriedLists.includes(entry.field);
const isItemDetail = (entry: FieldValue): boolean =>
  reachFieldOf(entry) !== undefined || ['damage', 'proficiency', 'weaponProficiency'].includes(entry.field);

/** The ranges that are below something else, as that of a pair of binoculars is. They are not a pistol's further up. */
function strayReaches(entries: FieldValue[]): Set<FieldValue> {
  const strays = new Set<FieldValue>();
  // In a spreadsheet's row, the columns may come in any order.
  const rows = new Set(entries.filter(holdsEquipment).map(({ line }) => line));
  let above: FieldValue | undefined;
  let endsInItem: boolean | undefined;
  for (const entry of entries) {
    if (!isItemDetail(entry)) [above, endsInItem] = [entry, undefined];
    if (!reachFieldOf(entry)) continue;
    const list = above && holdsEquipment(above) ? above : undefined;
    const placed = list ? (endsInItem ??= equipment(list).slice(-1).some(canReach)) : rows.has(entry.line);
    if (!placed) strays.add(entry);
  }
  return strays;
}

/** What is called a consumable is for using, and so is what has a range after it or a damage below it. */
function usableByPlace(entries: FieldValue[]): Set<FieldValue> {
  const isUsable = (entry: FieldValue, next: FieldValue | undefined): boolean =>
    flat(entry.label || (entry.under?.label ?? '')).includes('consum') ||
    (next !== undefined && isItemDetail(next) && (next.line > entry.line || reachFieldOf(next) !== undefined));
  return new Set(entries.filter((entry, index) => entry.field === 'items' && isUsable(entry, entries[index + 1])));
}

/** In `Anfíbio: +2 em nadar, mergulhar`, what follows the comma is one more test. */
function withTestsJoined(items: string[]): string[] {
  const joined: string[] = [];
  for (const item of items) {
    const goesOn = /\d (em|para|to) [^)]*$/.test(joined.at(-1)?.slice(-200) ?? '') && /^\p{Ll}[\p{L} ]*$/u.test(item);
    joined.push(goesOn ? `${joined.pop()}, ${item}` : item);
  }
  return joined;
}

export const splitter: Reading['splitter'] = (entries) => {
  const missing = Object.keys(fields).find((id) => fields[id]?.needed && !entries.some(({ field }) => field === id));
  const strays = strayReaches(entries);
  const usable = usableByPlace(entries);

  return (entry) => {
    const { field, value } = entry;
    const items = (): string[] => itemsIn(value, separator, looksLikeItem);
    if (field === 'class') return classPieces(entry);
    if (field === 'level') return levelPieces(entry);
    if (field === 'species') return withRemarkApart(entry);
    const reach = reachFieldOf(entry);
    if (reach)
      return reachPieces(reach, value).map((piece) =>
        piece.field === reach && strays.has(entry) ? doubtful(piece.value, reach) : piece,
      );
    if (holdsEquipment(entry)) return equipment(entry, usable.has(entry));
    if (field === 'advantages')
      return withTestsJoined(items()).map((value) =>
        /^profici.*\d/.test(flat(value)) ? doubtful(value, 'proficiency') : { field, value },
      );
    if (field === 'damage' || field === 'weaponProficiency' || field === 'proficiency') {
      return pieces(value, /,(?!0+$)|[;|/•\t]|(?<kept>[\d)]) e /).map((value) => ({ field, value }));
    }
    // An attribute with a strange name may be one of the book's.
    if (field === 'attributes')
      return items().map((value) =>
        !/\d/.test(value)
          ? { field: 'unknown', value }
          : missing && missing !== 'level' && missing !== 'hp'
            ? doubtful(value, missing)
            : { field, value },
      );
    return fields[field]?.kind === 'list' ? items().map((value) => ({ field, value })) : [{ field, value }];
  };
};
