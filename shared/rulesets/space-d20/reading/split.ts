// Cuts a Space d20 sheet's values into the things that they hold.
import { doubtful, type FieldValue, type Piece, type Reading } from '../../../reading/reading.ts';
import { hasRuleNumber, isAccessory } from '../../../reading/signs.ts';
import { itemsIn, pieces, withRemarkApart } from '../../../reading/values.ts';
import { flat, trimmed } from '../../../reading/words.ts';
import { fields, separator } from './fields.ts';
import { reachFieldOf, reachPieces, withReachJoined } from './reach-pieces.ts';
import { canReach } from './reach-placing.ts';
import { unit } from './reach-words.ts';
import { things } from './things.ts';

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

/** `pistola e faca` is two weapons, and `Capa e Espada` one name. */
function apartAtAnd(item: string): string[] {
  const halves = pieces(item, / e | and /);
  return halves.every((half) => things.leading(half)) ? halves : [item];
}

/** Sorts one thing that someone carries, from a list of weapons, of items, or of anything. */
function carried(field: string, value: string): Piece {
  const leading = things.leading(value)?.field;
  const text = flat(value);
  const isItem = /\b(?:usos?|uses?|cura|healing|acao|action|item)\b/.test(text);
  if (isAccessory(value)) return { field: 'story', value };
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
  return { field: field === 'items' || isItem || leading === 'items' ? 'items' : 'remark', value };
}

/** The comma of `7,5 m` parts nothing. */
const outsideDistances = new RegExp(`${separator.source}(?!\\d{1,3} ?${unit}(?![a-z\\d]))`);

/** Cuts a list of things that may have a range. */
function equipment({ field, value }: FieldValue): Piece[] {
  const items = withReachJoined(itemsIn(value, outsideDistances, looksLikeItem));
  if (field === 'abilities') return items.map((value) => ({ field, value }));
  return items.flatMap(apartAtAnd).map((item) => carried(field, item));
}

const holdsEquipment = (entry: FieldValue): boolean => canReach(entry) || entry.field === 'gear';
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

  return (entry) => {
    const { field, value } = entry;
    const items = (): string[] => itemsIn(value, separator, looksLikeItem);
    if (field === 'class') return classPieces(entry);
    if (field === 'species') return withRemarkApart(entry);
    const reach = reachFieldOf(entry);
    if (reach)
      return reachPieces(reach, value).map((piece) =>
        piece.field === reach && strays.has(entry) ? doubtful(piece.value, reach) : piece,
      );
    if (holdsEquipment(entry)) return equipment(entry);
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
