// What someone carries that is neither a weapon nor anything else with a rule.
import { isLongerThan } from '../base/characters.ts';
import { limits } from '../base/limits.ts';
import { isCash, measures } from './amounts.ts';
import { Details } from './details.ts';
import { isQuoted, literal } from './quoting.ts';
import { doubtful, type FieldValue, type Piece } from './reading.ts';
import type { Report } from './report.ts';
import { disowns, isAccessory, isProse } from './signs.ts';
import type { Things } from './things.ts';
import { textIn } from './values.ts';
import { anyNumberWord, flat, trimmed, wholeNumber } from './words.ts';

const figure = '(\\d[.,]\\d{3}|\\d{1,4})';
const each = '(?:unidades?|unid|und?|units?|pcs)';
/** The 10 of `10 m de corda` counts no ropes. */
const measure = `(?:${measures}|m|metros?|met(?:re|er)s?|pes|ft|feet|dias?|days?|mil)\\b`;
const leadingCount = new RegExp(
  `^(?:[x×] ?${figure} |\\(${figure}[x×]?\\) |${figure} ?[x×] |(?:${figure}|(${anyNumberWord})) (?!${measure}|\\d)(?:${each}\\.? (?:de |of )?)?)`,
);
const trailingCount = new RegExp(
  `(?: [x×] ?${figure}| ?× ?${figure}| ${figure} ?(?:[x×]|${each})|(?::| -|\\t) ?${figure}| ?[([](?:[x×] ?)?${figure} ?(?:[x×]|${each}\\.?)?[)\\]])(?= \\(|$)`,
);

/** Parts `2x lanterna` or `lanterna (2)` into the thing and how many. */
function counted(text: string): { name: string; count?: number } {
  const found = leadingCount.exec(flat(text)) ?? trailingCount.exec(flat(text));
  const count = found ? wholeNumber(found.slice(1).join('').replace(/[.,]/, '')) : undefined;
  if (!found || count === undefined) return { name: text };
  const name = trimmed(text.slice(0, found.index) + text.slice(found.index + found[0].length));
  return name ? { name, count } : { name: text };
}

/** A name in quotes among the belongings is one, whatever it is called. */
export const isQuotedBelonging = (field: string, value: string): boolean =>
  field === 'belongings' && isQuoted(counted(value).name);

/** Sorts a carried thing that its rule book has no use for. A remark that looks like a rule becomes a question. */
export function plainPiece(value: string, things: Things): Piece {
  if (isCash(value)) return { field: 'money', value };
  const { name, count } = counted(value);
  if (!isAccessory(value) && things.looksLikeRule(value)) return { field: 'remark', value };
  if (count === 0 || isProse(name.split(/:| - /)[0] ?? ''))
    return { field: isAccessory(value) ? 'story' : 'remark', value };
  const isNamed = /[\p{L}\p{Co}]/u.test(name);
  return isNamed && !disowns(value) ? { field: 'belongings', value } : doubtful(value, 'belongings');
}

/** A description that is set apart from the name, or too long for it, goes to the notes. */
export function belongingIn(entry: FieldValue, report: Report): { name: string; count?: number } {
  const { name: whole, count } = counted(entry.value);
  const described = /^[^([]*(?::| - )/.test(whole) || isLongerThan(literal(whole), limits.nameLength);
  const name = (described && new Details({ ...entry, value: whole }).name) || whole;
  if (name !== whole) report.described.add(entry.id);
  report.became(entry, { kind: 'belonging', value: count && count > 1 ? `×${count}` : undefined });
  return { name: textIn({ ...entry, value: name.replaceAll('\t', ' ') }, report), ...(count && { count }) };
}
