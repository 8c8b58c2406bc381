import type { Say } from '../../../base/words.ts';
import { Details, withDetails } from '../../../reading/details.ts';
import { literal } from '../../../reading/quoting.ts';
import type { FieldValue, Quote } from '../../../reading/reading.ts';
import { noRule, type Report, wordChoice } from '../../../reading/report.ts';
import { allOf, numberIn, pieces, single, textIn, valueChoices } from '../../../reading/values.ts';
import { flat, trimmed, withSign } from '../../../reading/words.ts';
import { type Sheet, skillSummary } from '../sheet.ts';
import { addedAttributes, spell } from './fields.ts';
import { onSheet, withoutAttribute } from './skill-attribute.ts';
import type { House } from '../../../house/house.ts';
import { entryMeant } from '../../../reading/house-words.ts';
import type { Entry } from '../schemas.ts';

/** `Furtividade 2`, `Furtividade: 2` or `Furtividade (nível 2)`, as an entry labelled with the name. */
export function numbered(entry: FieldValue): FieldValue | undefined {
  const match =
    /(^|[^a-z\d])(?:[([] ?)?(?:(?:nivel|nv|rank|level)[ .:]*)?([+-]?\d+)(?: (?:nivel|niveis|ranks?))?[)\]]?$/.exec(
      flat(entry.value),
    );
  if (!match) return undefined;
  const [, before = '', value = ''] = match;
  const label = trimmed(entry.value.slice(0, match.index + before.length));
  return label ? { ...entry, label, value } : undefined;
}

const nameIn = (entry: FieldValue, report: Report): string => textIn({ ...entry, value: entry.label }, report, spell);

/** A person may answer that a skill's attribute is to be added to `extras`. */
export function readSkills(
  entries: FieldValue[],
  extras: Sheet['extraAttributes'],
  report: Report,
  house: House<Entry>,
): Sheet['skills'] {
  return allOf(entries, 'skills').flatMap((written) => {
    const { value, attribute: said, exact } = withoutAttribute(written.value, extras);
    const item = { ...written, value };
    const entry = numbered(item);
    // `Furtividade +2` may be two ranks, or the bonus that one rank gives. In `Furtividade 2 (+4)`, the last is no rank.
    const plain = entry && !entry.value.startsWith('+') && !/[\d(]/.test(entry.label.replace(/\(\D*\)/, ''));
    const ranks = [...valueChoices([...(item.value.match(/\d\d?/g) ?? []), 1, 2, 3]), ...noRule];
    const rank = plain
      ? (numberIn(entry, report, 0) ?? 0)
      : Number(report.ask(item, 'no-rank', { text: item.value }, ranks));
    if (Number.isNaN(rank)) return [];
    const name = plain ? entry.label : trimmed(/^[^\d(+]*/.exec(item.value)?.[0] ?? '') || item.value;
    const listed = entryMeant(house, 'skill', name);
    const wanted = said ?? listed?.attribute;
    const attribute = wanted === undefined || exact ? wanted : onSheet(wanted, item, extras, report);
    report.became(item, { kind: 'skill', value: skillSummary({ rank, attribute }) });
    return [{ name: listed?.name ?? nameIn({ ...item, label: name }, report), rank, attribute }];
  });
}

export function readExtraAttributes(
  entries: FieldValue[],
  report: Report,
  house: House<Entry>,
): Sheet['extraAttributes'] {
  const usual = Object.keys(addedAttributes).flatMap((label) => {
    const entry = single(entries, label, report);
    return entry ? [{ ...entry, label }] : [];
  });
  const others = allOf(entries, 'attributes').flatMap((item) => {
    const entry = numbered(item);
    if (!entry) report.ask(item, 'what-is', { text: item.value }, noRule);
    return entry ?? [];
  });
  return [...usual, ...others]
    .sort((a, b) => a.line - b.line)
    .map((entry) => ({
      name: entryMeant(house, 'attribute', entry.label)?.name ?? nameIn(entry, report),
      value: numberIn(entry, report) ?? 0,
    }));
}

export function readAdvantages(entries: FieldValue[], report: Report): Sheet['advantages'] {
  return allOf(entries, 'advantages').flatMap((entry) => {
    const details = new Details(entry);
    const metres = '([+-]?\\d+) ?(?:m|metros|metres|meters)(?: de deslocamento)?';
    const [speed = '0'] =
      details.take(`(?:deslocamento |speed )?${metres}`) ?? details.take('(?:deslocamento|speed) ([+-]\\d+)') ?? [];
    const purpose = '(?:em|para|to|on|in|for) (?:(?:jogadas|testes|rolagens) (?:de|para) )?([^;)\\]]+)';
    const [bonus = '0', tests = ''] = details.take(`([+-]\\d+)(?: ${purpose})?`) ?? [];
    if (!details.finish(report)) return [];
    const [, further] = /(?:,| e | and ) ?([+-]\d.*)/.exec(tests) ?? [];
    // An advantage has one bonus, so a second cannot be kept.
    if (further) report.ask(entry, 'unread-detail', { text: further, item: details.name }, [wordChoice('without-it')]);
    const effects = [Number(bonus) && `${bonus} ${literal(tests)}`, Number(speed) && `${withSign(Number(speed))} m`];
    report.became(entry, { kind: 'advantage', value: effects.filter(Boolean).join(' · ') });
    return {
      name: textIn({ ...entry, value: details.name }, report, spell),
      bonus: Number(bonus) || 0,
      tests: pieces(further ? tests.slice(0, -further.length) : tests, /[,/]| e | and /).map(literal),
      speed: Number(speed) || 0,
    };
  });
}

export const advantageText = (
  { name, bonus, tests, speed }: Sheet['advantages'][number],
  say: Say,
  quote: Quote,
): string =>
  withDetails(quote(name), [
    tests.length > 0
      ? `${withSign(bonus)} ${say('em', 'to')} ${tests.map((test) => quote(test)).join(' / ')}`
      : bonus !== 0 && withSign(bonus),
    speed !== 0 && `${say('deslocamento', 'speed')} ${withSign(speed)} m`,
  ]);
