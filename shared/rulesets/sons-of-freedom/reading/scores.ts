// How one attribute is written: `5`, `5/10`, `6+2`, `6 + 2 = 8`, `8 (6+2)` or `6 (+2 ocupação)`.
import type { FieldValue } from '../../../reading/reading.ts';
import type { Choice, Report } from '../../../reading/report.ts';
import { numberIn } from '../../../reading/values.ts';
import { eitherSign, flat, fold } from '../../../reading/words.ts';

export interface Bonus {
  value: number;
  /** The words beside it. */
  reason: string;
}

export interface Score {
  written: number;
  bonuses: Bonus[];
  /** The bonuses are in brackets, so `written` may already hold them. */
  aside: boolean;
}

const words = '(?:(?![+-] ?\\d)\\D)*';
const sumPattern = new RegExp(`^[([]?(\\d\\d?)(${words})((?:[+-] ?\\d\\d?${words})*)$`);

/** Takes a stated total off either end, and reads a row of `base | bonus | total` as a sum. */
function withoutTotal(text: string): { sum: string; total?: number } {
  const row = text
    .replace(/\| ?- ?\|/, '|0|')
    .replace(/^(\d\d?) ?[|\t] ?\+?(-?\d) ?[|\t] ?(\d\d?)$/, '$1+$2=$3')
    .replace('+-', '-');
  const [, first, inside] = /^(\d\d?) ?[(=[] ?(\d\d?\D*[+-] ?\d.*)$/.exec(row) ?? [];
  const [, before, last] = /^(.*[+-] ?\d.*?)(?:[=•(]|total:?) ?(\d\d?)\D*$/.exec(row) ?? [];
  return { sum: inside ?? before ?? row, total: Number(first ?? last) || undefined };
}

const totalChoice = (total: number): Choice => ({ value: `${total}`, key: 'sheets.choice.total', facts: { total } });

/** `scale` is the number that every attribute is out of, if they all say so. */
export function scoreIn(entry: FieldValue, scale: string | undefined, report: Report): Score {
  const outOf = new RegExp(`^\\(?(\\d\\d?) ?(?:/|de) ?(?:10|20|\\1|${scale ?? 10})(?!\\d)\\)?`);
  const { sum, total } = withoutTotal(flat(entry.value).replace(outOf, '$1'));
  const [, number, between = '', rest = ''] = sumPattern.exec(sum) ?? [];
  const aside = total === undefined && /[([]/.test(between);
  const terms = rest.match(/[+-] ?\d+[^+-]*/g) ?? [];
  // A dash may only part two numbers.
  const dashed = rest.startsWith('-') && !aside && total === undefined;
  if (number === undefined || dashed || report.things.looksLikeRule(rest ? '' : between)) {
    // Points are seldom negative: the dash of `FOR-5` only separates, and that of `FOR -5` is worth a question.
    const value = entry.value.replace(eitherSign, '').replace(/^-(?=\d)/, eitherSign);
    return { written: numberIn({ ...entry, value }, report) ?? 0, bonuses: [], aside: false };
  }

  const bonuses = terms.map((term) => ({
    value: parseInt(term.replace(' ', '')),
    reason: fold(`${terms.length === 1 ? between : ''} ${term}`.replace(/\d|base|pontos?|pts|total/g, '')),
  }));
  const added = bonuses.reduce((all, { value }) => all + value, 0);
  const summed = Number(number) + added;
  if (total === undefined || total === summed) return { written: Number(number), bonuses, aside };
  const answer = report.ask(
    entry,
    'bad-sum',
    { label: entry.label, text: entry.value },
    [summed, total].map(totalChoice),
  );
  return { written: Number(answer ?? summed) - added, bonuses, aside };
}
