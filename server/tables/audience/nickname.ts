import { refuse } from '#shared/base/refusal.ts';
import { flat } from '#shared/reading/words.ts';

const gmTitles = ['gm', 'dm', 'mestre', 'mestra', 'narrador', 'narradora', 'game master', 'dungeon master'];
const lookAlikes: Record<string, string> = { 0: 'o', 1: 'i', l: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', rn: 'm' };

const plain = (name: string): string => flat(name.normalize('NFKC'));

/** Names that read alike have the same outline. */
const outlineOf = (name: string): string =>
  plain(name)
    .replace(/[^a-z\d]/g, '')
    .replace(/rn|[l\d]/g, (found) => lookAlikes[found] ?? found);

/** The outline of every run of its words, so that "Ana2", "aMestra" and "G.M." are seen for what they hold. */
function outlinesIn(name: string): Set<string> {
  const words = plain(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).match(/[a-z]+|\d/g) ?? [];
  return new Set(words.flatMap((_, from) => words.map((_, to) => outlineOf(words.slice(from, to + 1).join('')))));
}

/** Refuses a nickname that could pass for a GM or for one of the `people`, or that reads like one of the `taken`. */
export function checkNickname(name: string, people: string[], taken: string[]): void {
  // Other scripts and invisible characters hold more look-alikes than a list could.
  if (!/^[a-z\d _.'-]+$/.test(plain(name)) || !outlineOf(name)) refuse('bad-nickname');
  const [whole, parts] = [outlineOf(name), outlinesIn(name)];
  const posing = [...gmTitles, ...people].map(outlineOf).some((outline) => outline && parts.has(outline));
  if (posing || taken.some((other) => outlineOf(other) === whole)) refuse('nickname-taken');
}
