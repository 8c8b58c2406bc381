import type { Say } from '../../../base/words.ts';
import { Details, withDetails } from '../../../reading/details.ts';
import { literal } from '../../../reading/quoting.ts';
import type { FieldValue, Quote } from '../../../reading/reading.ts';
import { leaveOut, type Report } from '../../../reading/report.ts';
import { itemsOf, numberIn, pieces, single, textIn } from '../../../reading/values.ts';
import { flat, trimmed, withSign } from '../../../reading/words.ts';
import type { Sheet } from '../sheet.ts';
import { addedAttributes, separator, spell } from './fields.ts';

/** `Furtividade 2`, `Furtividade: 2` or `Furtividade (nível 2)`, as an entry labelled with the name. */
function numbered(entry: FieldValue): FieldValue | undefined {
  const match =
    /(?<![a-z\d])(?:[([] ?)?(?:(?:nivel|nv|rank|level)[ .:]*)?([+-]?\d+)(?: (?:nivel|niveis|ranks?))?[)\]]?$/.exec(
      flat(entry.value),
    );
  const label = trimmed(entry.value.slice(0, match?.index));
  return match?.[1] && label ? { ...entry, label, value: match[1] } : undefined;
}

const nameIn = (entry: FieldValue, report: Report): string => textIn({ ...entry, value: entry.label }, report, spell);

export function readSkills(entries: FieldValue[], report: Report): Sheet['skills'] {
  return itemsOf(entries, 'skills', separator).flatMap((item) => {
    const entry = numbered(item);
    // `Furtividade +2` may be two ranks, or the bonus that one rank gives.
    if (entry && !entry.value.startsWith('+'))
      return [{ name: nameIn(entry, report), rank: numberIn(entry, report, 0) ?? 0 }];
    const ranks = [...new Set(['1', '2', '3', ...(entry ? [entry.value.slice(1)] : [])])].map((value) => ({ value }));
    const rank = Number(report.ask(item.line, 'no-rank', { text: item.value }, [...ranks, leaveOut]));
    return Number.isNaN(rank) ? [] : [{ name: nameIn(entry ?? { ...item, label: item.value }, report), rank }];
  });
}

export function readExtraAttributes(entries: FieldValue[], report: Report): Sheet['extraAttributes'] {
  const usual = Object.keys(addedAttributes).flatMap((label) => {
    const entry = single(entries, label, report);
    return entry ? [{ ...entry, label }] : [];
  });
  const others = itemsOf(entries, 'attributes', separator).flatMap((item) => {
    const entry = numbered(item);
    if (!entry) report.note(item.line, 'left-out', { text: item.value });
    return entry ?? [];
  });
  return [...usual, ...others]
    .sort((a, b) => a.line - b.line)
    .map((entry) => ({ name: nameIn(entry, report), value: numberIn(entry, report) ?? 0 }));
}

/** In `Anfíbio: +2 em nadar, mergulhar`, what follows the comma is one more test. */
function withTestsJoined(items: FieldValue[]): FieldValue[] {
  const joined: FieldValue[] = [];
  for (const item of items) {
    const last = joined.at(-1);
    const goesOn = last?.line === item.line && /\d (em|para|to) [^)]*$/.test(last.value.slice(-200));
    if (goesOn && /^\p{Ll}[\p{L} ]*$/u.test(item.value)) last.value += `, ${item.value}`;
    else joined.push({ ...item });
  }
  return joined;
}

export function readAdvantages(entries: FieldValue[], report: Report): Sheet['advantages'] {
  return withTestsJoined(itemsOf(entries, 'advantages', separator)).map((entry) => {
    const details = new Details(entry);
    const metres = '([+-]?\\d+) ?(?:m|metros|metres|meters)(?: de deslocamento)?';
    const [speed = '0'] =
      details.take(`(?:deslocamento |speed )?${metres}`) ?? details.take('(?:deslocamento|speed) ([+-]\\d+)') ?? [];
    const purpose = '(?:em|para|to|on|in|for) (?:(?:jogadas|testes|rolagens) (?:de|para) )?([^;)\\]]+)';
    const [bonus = '0', tests = ''] = details.take(`([+-]\\d+)(?: ${purpose})?`) ?? [];
    details.finish(report);
    return {
      name: textIn({ ...entry, value: details.name }, report, spell),
      bonus: Number(bonus) || 0,
      tests: pieces(tests, /[,/]| e | and /).map(literal),
      speed: Number(speed) || 0,
    };
  });
}

export const advantageText = (
  { name, bonus, tests, speed }: Sheet['advantages'][number],
  say: Say,
  quote: Quote,
): string =>
  withDetails(quote(name, spell), [
    tests.length > 0
      ? `${withSign(bonus)} ${say('em', 'to')} ${tests.map((test) => quote(test)).join(' / ')}`
      : bonus !== 0 && withSign(bonus),
    speed !== 0 && `${say('deslocamento', 'speed')} ${withSign(speed)} m`,
  ]);
