// Picks a fighter's emblem, as its place in `styles/art/emblems.svg`.
import { nameKey } from '#shared/base/names.ts';

/** The first emblems of the sheet, in order, each with the words that ask for it. */
const fitted = [
  /\b(chef[ea]o?|boss|lider|leader|rei|rainha|king|queen|capita[on]?|captain)\b/,
  /\b(faca|knife|lamina|blade|espada|sword|ninja|samurai)/,
  /\b(pistol|gun|atirador|sniper)/,
  /\b(guard|seguranca|polic)/,
  /\b(robot?|androide?|drone)\b/,
  /\b(engenh|engineer|mec[ah]+nic)/,
  /\b(medic|doutor|doctor)/,
  /\b(cao|dog|lob[oa]|wolf|fera|beast)\b/,
];

/** After those comes a plain figure, for a character who is not at a table yet, and then this many for anyone. */
const spare = 43;

/**
 * Goes only by the id and the name, which every viewer has, and never by who else is at the table. An id counts the
 * journal entry and the place within it, so fighters who arrive together, or one after another, get different emblems.
 * A community's character has another id at each table, so there the name alone decides.
 */
export function emblemOf({ id, name }: { id?: string; name: string }, inCommunity = false): number {
  const plain = nameKey(name);
  const fit = fitted.findIndex((words) => words.test(plain));
  if (fit >= 0) return fit;
  if (!id) return fitted.length;
  if (inCommunity)
    return fitted.length + 1 + [...plain].reduce((sum, each) => (sum * 31 + each.charCodeAt(0)) % spare, 0);
  const [entry = 0, place = 0] = id.slice(1).split('-').map(Number);
  return fitted.length + 1 + ((entry + place * 7) % spare);
}
