// A range or a blast that stands apart, on a line or in a column of its own, joins the item that it is about.
import { literal } from '../../../reading/quoting.ts';
import type { FieldValue } from '../../../reading/reading.ts';
import { noRule, type Report } from '../../../reading/report.ts';
import { valueChoices } from '../../../reading/values.ts';
import { flat } from '../../../reading/words.ts';
import { detailsOf } from './reach.ts';
import { statements, unit } from './reach-words.ts';

const labelled = new RegExp(`^(?:${statements.range}|${statements.blast})`);
const unitInLabel = new RegExp(`[ (](${unit})\\)?$`);

export const canReach = ({ field }: { field: string }): boolean => ['weapons', 'abilities', 'items'].includes(field);
const isReach = ({ field }: FieldValue): boolean => field === 'range' || field === 'blast';

/** As it would be written among an item's details. A number alone takes the unit of `Alcance (m)`. */
function asDetail({ field, ...entry }: FieldValue): string {
  if (labelled.test(flat(entry.value))) return entry.value;
  // An unknown label comes with its value, once a person has said what it is.
  const [, label = entry.label, value = entry.value] = /^([^:\d]*): (\d.*)$/.exec(entry.value) ?? [];
  const [, implied] = (/^[\d.,/-]+$/.test(value) && unitInLabel.exec(flat(label))) || [];
  return [field === 'range' ? 'alcance' : 'área', value, implied].filter(Boolean).join(' ');
}

/** `Alcance 2` is that of `Arma 2`. */
const ordinalOf = (entry: FieldValue | undefined): string | undefined => /\d+$/.exec(entry?.label ?? '')?.[0];

/** The items on the nearest line that has any. In a row, only those since its last column of ranges or blasts. */
function itemsFor(entries: FieldValue[], at: number): FieldValue[] {
  const before = entries.slice(0, at);
  const last = before.findLastIndex(canReach);
  const { line } = entries[last < 0 ? at : last] ?? {};
  const near = last < 0 ? entries : before.slice(before.slice(0, last).findLastIndex(isReach) + 1);
  const items = near.filter((entry) => canReach(entry) && entry.line === line);
  const ordinal = ordinalOf(entries[at]);
  const paired = ordinal ? items.filter((item) => ordinalOf(item) === ordinal) : [];
  return paired.length > 0 ? paired : items;
}

const mostChoices = 8;

function askWhose(entry: FieldValue, items: FieldValue[], names: string[], report: Report): FieldValue | undefined {
  const facts = { label: entry.label, text: entry.value };
  const answer = report.ask(entry, 'whose-reach', facts, [...valueChoices(names), ...noRule]);
  return items[names.findIndex((name) => name === answer)];
}

/** The values of one cell or one line, each with the place of the first. */
function runsOf(entries: FieldValue[]): { at: number; values: FieldValue[] }[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (const [at, entry] of entries.entries()) {
    if (!isReach(entry)) continue;
    const before = entries[at - 1];
    if (before?.field === entry.field && before.line === entry.line && before.label === entry.label)
      runs.at(-1)?.values.push(entry);
    else runs.push({ at, values: [entry] });
  }
  return runs;
}

export function withReachPlaced(entries: FieldValue[], report: Report): FieldValue[] {
  const added = new Map<FieldValue, string>();
  for (const { at, values } of runsOf(entries)) {
    const items = itemsFor(entries, at);
    const inOrder = items.length === values.length && items.every(({ field }) => field === items[0]?.field);
    const offered = (items.length > 0 ? items : entries.filter(canReach)).slice(0, mostChoices);
    const names = offered.map((item) => literal(detailsOf(item).name));
    for (const [index, entry] of values.entries()) {
      // Among several values, a 0 keeps the place of an item that has none.
      if (entry.value === '0') continue;
      const sure = items.length === 1 ? items[0] : inOrder ? items[index] : undefined;
      const owner = sure ?? askWhose(entry, offered, names, report);
      if (owner) added.set(owner, `${added.get(owner) ?? ''} (${asDetail(entry)})`);
    }
  }
  return entries.flatMap((entry) =>
    isReach(entry) ? [] : { ...entry, value: entry.value + (added.get(entry) ?? '') },
  );
}
