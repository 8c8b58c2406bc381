// A house name may hold a mark that would otherwise end a value, or part the items of a list.
import type { House } from '../house/house.ts';
import { hide } from '../reading/quoting.ts';
import { flat, fold } from '../reading/words.ts';

const marks = /[,;|•]/g;
const patterns = new WeakMap<House, RegExp[]>();

/** Finds a name in flat text, however its spaces fall. The first group is the character before it. */
function patternOf(name: string): RegExp {
  const words = flat(name).match(/[\p{L}\d]+|\S/gu) ?? [];
  const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/, '\\$&'));
  return new RegExp(`(^|[^\\p{L}\\d])(${escaped.join(' ?')})(?![\\p{L}\\d])`, 'gu');
}

/** A mark at the edge of a name cannot be told from the list's own. */
const holdsMark = (name: string): boolean => name.split(marks).filter((part) => fold(part) !== '').length > 1;

/** Hides those marks wherever the text has such a name, as quotes would. */
export function withNamesWhole(house: House, text: string): string {
  const names = patterns.get(house) ?? house.entries.flatMap(({ name }) => (holdsMark(name) ? patternOf(name) : []));
  patterns.set(house, names);
  if (names.length === 0 || text.search(marks) < 0) return text;
  const [plain, units] = [flat(text), text.split('')];
  for (const { 1: before = '', 2: name = '', index } of names.flatMap((pattern) => [...plain.matchAll(pattern)]))
    for (const mark of name.matchAll(marks)) units[index + before.length + mark.index] = hide(mark[0]);
  return units.join('');
}
