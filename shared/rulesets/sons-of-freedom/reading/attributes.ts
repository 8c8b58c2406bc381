import type { FieldValue } from '../../../reading/reading.ts';
import type { Choice, Report } from '../../../reading/report.ts';
import { itemsOf, numberIn, single } from '../../../reading/values.ts';
import { eitherSign, vocabulary } from '../../../reading/words.ts';
import { type Attribute, attributes } from '../sheet.ts';

export const attributeLabels: Record<Attribute, string> = {
  FOR: 'for, força, forç, str, strength',
  RES: 'res, resistência, resist, resistance, endurance, toughness, stamina',
  AGI: 'agi, agilidade, agil, agility',
  INT: 'int, inteligência, intel, intelligence',
  CAR: 'car, carisma, cha, charisma',
};
const attributeOf = vocabulary(attributeLabels);

/** `6`, `6+2`, `6+2=8` and `8 (6+2)` say what was spent and what the occupation adds. `8 (+2)` could mean two things. */
function scoreIn(entry: FieldValue, report: Report): [spent: number, adjustment: number] {
  const text = entry.value.replaceAll(' ', '');
  const sum = /^(?:(\d+)\()?(\d\d?)(\+\d\d?|(?<=\(.*)-\d\d?|-\d\d?(?==))(?:=(\d+)|\))?$/.exec(text);
  const [spent, added] = [Number(sum?.[2]), Number(sum?.[3])];
  if (sum && Number(sum[1] ?? sum[4] ?? spent + added) === spent + added) return [spent, added];

  const aside = /^(\d\d?)\(([+-]\d\d?)\)$/.exec(text);
  // Points are seldom negative: the dash of `FOR-5` only separates, and that of `FOR -5` is worth a question.
  const value = entry.value.replace(eitherSign, '').replace(/^-(?=\d)/, eitherSign);
  if (!aside) return [numberIn({ ...entry, value }, report) ?? 0, 0];
  const [written, adjustment] = [Number(aside[1]), Number(aside[2])];
  const choices = [written, written + adjustment].map((total): Choice => ({
    value: `${total}`,
    key: 'sheets.choice.total',
    facts: { total },
  }));
  const total = report.ask(entry.line, 'which-total', { label: entry.label, text: entry.value }, choices);
  return [Number(total ?? written) - adjustment, adjustment];
}

type Scores = Partial<Record<Attribute, number>>;

export function readAttributes(entries: FieldValue[], report: Report): { attributes: Scores; adjustments: Scores } {
  const spent: Scores = {};
  const adjustments: Scores = {};
  const missing = attributes.filter((id) => !entries.some(({ field }) => field === id));
  if (missing.length > 2) report.refuse(report.line, 'few-fields', { labels: missing.join(', ') });
  else for (const label of missing) report.ask(report.line, 'missing', { label }, [{ value: '0' }]);

  for (const id of attributes) {
    const entry = single(entries, id, report);
    if (entry) [spent[id], adjustments[id]] = scoreIn(entry, report);
  }
  for (const { value, line } of itemsOf(entries, 'adjustments', /[,;|•/\t]| e | and /)) {
    const [, before = '', number, after = ''] = /^([^+\d-]*)([+-]? ?\d\d?)(?: em| de)?(\D*)$/.exec(value) ?? [];
    const id = attributeOf(before + after);
    if (id && number) adjustments[id] = (adjustments[id] ?? 0) + Number(number.replace(' ', ''));
    else report.ask(line, 'bad-adjustment', { text: value });
  }
  return { attributes: spent, adjustments };
}
