// What a person may say that a part of their post is.
import { isLongerThan } from '../base/characters.ts';
import { limits } from '../base/limits.ts';
import { carriedLists } from '../reading/kit.ts';
import type { Field, Reading } from '../reading/reading.ts';
import { type Choice, noRule } from '../reading/report.ts';
import { type Thing, Things } from '../reading/things.ts';
import { commonFields } from './common-fields.ts';

type Words = { label: string; value: string };

const mostNear = 3;
const titled = ({ fields }: Reading): [string, Field][] =>
  Object.entries({ ...fields, ...commonFields }).filter(([, { title }]) => title);

const fieldChoices = (reading: Reading, wanted: (string | undefined)[]): Choice[] => {
  const titles = new Map(titled(reading).map(([field, { title }]) => [field, title]));
  return [...new Set(wanted)].flatMap((value) => (value && titles.has(value) ? { value, key: titles.get(value) } : []));
};

const ofKind = (reading: Reading, wanted: Field['kind']): string[] =>
  titled(reading).flatMap(([field, { kind }]) => (kind === wanted ? field : []));

const spelledLabels = new WeakMap<Reading, Things>();

/** Fields whose labels are spelled much like this one. */
export function fieldsNear(reading: Reading, label: string): string[] {
  const labels =
    spelledLabels.get(reading) ??
    new Things(titled(reading).map(([field, { labels }]) => ({ field, name: field, spellings: labels })));
  spelledLabels.set(reading, labels);
  return label.length < 4 ? [] : labels.near(label, 0.25).map(({ field }) => field);
}

const thingChoice = ({ field, name, title }: Thing): Choice => ({ value: `${field}:${name}`, key: title });

/** The likeliest readings. A part that is one misspelt thing is offered that thing, and any other its field. */
function nearChoices(reading: Reading, { label, value }: Words, likely: (string | undefined)[] = []): Choice[] {
  const { things } = reading;
  const text = `${label} ${value}`.slice(0, 500);
  const named = things.within(text);
  const items = (value || label).slice(0, 200).split(/[,;|•]| e /);
  const near = named.length > 0 ? named : items.flatMap((item) => things.near(item, 0.35).slice(0, mostNear));
  const mended = items.length === 1 && named.length < 2 && !things.leading(value) && !things.leading(label);
  const offered = near.filter(({ title }) => mended && title);
  return [
    ...offered.map(thingChoice),
    ...fieldChoices(reading, [...near.map(({ field }) => field), ...fieldsNear(reading, label), ...likely]),
  ];
}

/** A question's buttons. Where nothing is near, any list may be meant. `list` is the one that the part was cut from. */
export function likelyChoices(reading: Reading, words: Words, likely: (string | undefined)[], list?: string): Choice[] {
  const near = nearChoices(reading, words, likely);
  const isCarried = [list, ...likely].some((field) => carriedLists.includes(field ?? ''));
  return [
    ...(near.length > 0
      ? nearChoices(reading, words, isCarried ? [...likely, 'belongings'] : likely)
      : fieldChoices(
          reading,
          ofKind(reading, 'list').filter((field) => !reading.fields[field]?.within),
        )),
    ...noRule,
  ];
}

/** Everything that a part could be, the likeliest first. */
export function allChoices(reading: Reading, words: Words): Choice[] {
  const text = words.value || words.label;
  const numbers = /\d/.test(text) && text.length < 30 ? ofKind(reading, 'number') : [];
  const texts = /\p{L}/u.test(text) && !isLongerThan(text, limits.nameLength) ? ofKind(reading, 'text') : [];
  // What was taken for one weapon or implant may be another.
  const taken = reading.things.leading(text);
  const rivals = taken
    ? reading.things.near(text, 1).filter((thing) => thing.field === taken.field && thing.title && thing !== taken)
    : [];
  const fields = [...ofKind(reading, 'list'), ...numbers, ...texts];
  return [...rivals.slice(0, 2 * mostNear).map(thingChoice), ...nearChoices(reading, words, fields), ...noRule];
}
