// Names as people see them on a screen.
import { firstCharacters } from './characters.ts';
import { limits } from './limits.ts';

const invisible = /[\p{C}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Two names that fold to the same text cannot be told apart. */
export const foldName = (name: string): string =>
  name.normalize('NFKC').replace(invisible, '').replace(/\s+/g, ' ').trim().toLowerCase();

/** Names that differ only by accents or case sort, search and clash as one. */
export const nameKey = (name: string): string => foldName(name).normalize('NFD').replace(/\p{M}/gu, '');

export const showsSomething = (name: string): boolean => /[^\p{M}\s]/u.test(foldName(name));

/** "Thug 3" is "Thug" and "3". */
export function splitNumber(name: string): [stem: string, number: string] {
  const [, stem = name, number = ''] = /^(.*\S) (\d{1,3})$/su.exec(name) ?? [];
  return [stem, number];
}

/** The first "`stem` N" from `from` on that is not among the folded names `taken`. A long stem is cut to fit. */
export function numbered(stem: string, taken: Set<string>, from: number): string {
  for (let number = from; ; number += 1) {
    const cut = firstCharacters(stem, limits.nameLength - ` ${number}`.length);
    const name = `${cut.trimEnd()} ${number}`;
    if (!taken.has(foldName(name))) return name;
  }
}

/** The name itself or, if someone has it already, the name with a number. */
export const distinctName = (name: string, taken: Set<string>): string =>
  taken.has(foldName(name)) ? numbered(splitNumber(name)[0], taken, 2) : name;
