import { doubtful, type FieldValue, type Piece } from '../../../reading/reading.ts';
import { leaveOut, type Report, wordChoice } from '../../../reading/report.ts';
import { castsDoubt, isProse } from '../../../reading/signs.ts';
import { checkTotal, choose, itemsIn, single, unbracketed, valueChoices } from '../../../reading/values.ts';
import { fold, wholeNumber } from '../../../reading/words.ts';
import { type ImplantId, implantIds, implants, type Region, regions } from '../implants.ts';
import { regionOf } from './fields.ts';
import { implantOf, strengthOf } from './implant-words.ts';
import { things } from './things.ts';
import { entryNamed, type House } from '../../../house/house.ts';
import { Details } from '../../../reading/details.ts';
import { entryMeant } from '../../../reading/house-words.ts';
import { hide, quote } from '../../../reading/quoting.ts';
import type { Entry, HouseImplant, Sheet } from '../schemas.ts';
import { houseImplantsIn, isWrittenOut } from './house-implants.ts';

const choicesOf = (ids: ImplantId[]): { value: ImplantId; key: `term.${ImplantId}` }[] =>
  [...new Set(ids)].map((value) => ({ value, key: `term.${value}` }));

const strengths: ImplantId[] = ['arm-strength', 'leg-strength'];
export const isRegion = (field: string): field is Region => regions.some((region) => region === field);
const regionsIn = (text: string): Region[] =>
  fold(text)
    .split(' ')
    .flatMap((word) => regionOf(word) ?? []);

/** The implants that a name may mean, whatever regions it adds: `super força nas pernas`, `prot. de aço`. */
function meaningsOf(text: string): ImplantId[] {
  const name = fold(text)
    .split(' ')
    .filter((word) => !regionOf(word) && !/^(n[oa]s?|d[oa]s|em|in|the|e|and|implante)$/.test(word))
    .join(' ')
    .replace(/^de | de$/g, '');
  const spelled = (things.exactly(name) ?? things.abbreviated(name))?.name ?? name;
  if (strengthOf(name) ?? strengthOf(spelled)) return strengths;
  return [implantOf(text) ?? implantOf(spelled) ?? []].flat();
}

/** Parts an implant from the description that follows it in brackets or after a dash. */
function described(text: string): { name: string; remark: string } {
  const [, name = text, remark = ''] =
    (meaningsOf(text).length === 0 && /^(.+?)(?: ?[([:]| - | (?=\+ ?\d))(.+)$/.exec(text)) || [];
  return { name, remark: unbracketed(remark) };
}

const isImplantName = (text: string): boolean => meaningsOf(described(text).name).length > 0;

/** A description may repeat what the book says, and no more. */
function addsToBook(remark: string, id: ImplantId): boolean {
  const numbers = Object.values(implants[id]).concat(id === 'self-repair' ? 2 : []);
  const others = things
    .within(remark)
    .filter(({ field, name }) => field === 'implants' && !meaningsOf(name).includes(id));
  const changed = (remark.match(/-?\d+/g) ?? []).some((number) => !numbers.includes(Number(number)));
  return (
    changed || others.length > 0 || (!isProse(`${remark}.`) && castsDoubt(remark) && !/variavel/.test(fold(remark)))
  );
}

function chosenIn(entry: FieldValue, report: Report): ImplantId[] {
  const { name, remark } = described(entry.value);
  const heading = regions.filter((region) => region === entry.field);
  const meanings = meaningsOf(name);
  const named = regionsIn(meanings === strengths && heading.length === 0 ? entry.value : name);
  const places = [...new Set([...heading, ...named])];
  const fitting = (ids: ImplantId[]): ImplantId[] => ids.filter((id) => places.includes(implants[id].region));
  const ask = (key: 'which-region' | 'wrong-region' | 'unknown-implant', ids: ImplantId[]): ImplantId[] =>
    [choose(entry, report, key, choicesOf(ids), name) ?? []].flat();

  const meant = fitting(meanings);
  if (meanings === strengths) {
    const clear =
      meant.length > 0 &&
      meant.length === places.length &&
      (meant.length === 1 || (heading.length === 0 && !isProse(remark)));
    return clear ? meant : ask('which-region', strengths);
  }
  if (meanings.length > 0) return places.length === meant.length ? meanings : ask('wrong-region', meanings);
  const near = [...things.within(entry.value), ...things.near(name, 0.45)].flatMap((thing) =>
    thing.field === 'implants' ? meaningsOf(thing.name) : [],
  );
  const likely = [...near.slice(0, 4), ...fitting(implantIds)];
  return ask('unknown-implant', likely.length > 0 ? likely : implantIds);
}

function implantsIn(entry: FieldValue, report: Report): ImplantId[] {
  const ids = chosenIn(entry, report);
  const { name, remark } = described(entry.value);
  if (remark && ids.some((id) => addsToBook(remark, id))) {
    const answer = report.ask(entry, 'unread-detail', { text: remark, item: name }, [
      wordChoice('without-it'),
      leaveOut,
    ]);
    if (answer === leaveOut.value) return [];
  }
  return ids;
}

/** A name that is nearly one of the house's is a question, and the answer stands in for it. */
function respelled(entry: FieldValue, report: Report, house: House<Entry>): FieldValue | undefined {
  if (house.entries.length === 0 || isWrittenOut(entry.value) || isImplantName(entry.value)) return entry;
  const { name } = new Details(entry);
  if (entryMeant(house, 'implant', name)) return entry;
  const near = report.things.near(name, 0.25).flatMap((thing) => entryNamed(house, 'implant', thing.name)?.name ?? []);
  if (near.length === 0) return entry;
  const meant = choose(entry, report, 'unknown-implant', valueChoices(near), name);
  return meant === undefined ? undefined : { ...entry, value: hide(quote(meant)) };
}

export function readImplants(
  entries: FieldValue[],
  report: Report,
  house: House<Entry>,
): Pick<Sheet, 'implants' | 'houseImplants'> {
  const houseImplants: HouseImplant[] = [];
  const read = entries.flatMap((written) => {
    const entry = (written.field === 'implants' || isRegion(written.field)) && respelled(written, report, house);
    if (!entry) return [];
    const own = houseImplantsIn(entry, report, house);
    houseImplants.push(...(own ?? []));
    return own ? [] : implantsIn(entry, report).map((id) => ({ entry, id }));
  });
  // Several under one region are likely a form's options, with the choice marked in a way that was lost.
  const kept = regions.reduce((sofar, region) => {
    const rivals = sofar.filter(({ entry }) => entry.field === region);
    const [first, second] = rivals;
    if (!first || !second) return sofar;
    const answer = report.ask(first.entry, 'which-implant', { label: first.entry.label }, [
      ...choicesOf(rivals.map(({ id }) => id)),
      wordChoice('all'),
    ]);
    const passed = rivals.filter(({ id }) => answer && answer !== 'all' && id !== answer);
    for (const { entry } of passed) report.setAside.set(entry.id, leaveOut.value);
    return sofar.filter((each) => !passed.includes(each));
  }, read);
  for (const { entry, id } of kept) report.became(entry, { kind: id });
  const count = single(entries, 'implantCount', report);
  if (count) checkTotal(count, wholeNumber(count.value) ?? 0, [kept.length + houseImplants.length], report);
  return { implants: kept.map(({ id }) => id), ...(houseImplants.length > 0 && { houseImplants }) };
}

const separator = /(?:[,;|•/\t]| [+&] | (?:e|and) (?!(?:n[oa]s )?(?:pernas|bracos|legs|arms)\b))(?! ?[+-]\d)/;

/** Away from other implants, `Olhos: castanhos` is only a description. */
export function implantPieces({ field, label, value }: FieldValue, expected: boolean): Piece[] {
  const [, count] = /\((\d)\/\d\)/.exec(label) ?? [];
  const items = itemsIn(value, separator, (text) => things.leading(text) !== undefined || /^\p{L}+:/u.test(text));
  if (!expected && !items.some((item) => isImplantName(item) || isWrittenOut(item)))
    return [{ field: 'remark', value }];
  return items
    .flatMap((value): Piece[] => {
      if (isWrittenOut(value)) return [{ field, value }];
      const { name, remark } = described(value);
      const armed = things.within(remark).some((thing) => thing.field === 'weapons');
      if (armed && meaningsOf(name)[0] === 'arm-mount') return [{ field, value: name }, doubtful(remark, 'weapons')];
      return !isImplantName(value) && things.leading(value)?.field === 'weapons'
        ? [doubtful(value, 'weapons')]
        : [{ field, value }];
    })
    .concat(count ? { field: 'implantCount', value: count } : []);
}

export const namesImplant = ({ field, value }: FieldValue): boolean =>
  field === 'implants' || (isRegion(field) && things.leading(value)?.field === 'implants');
