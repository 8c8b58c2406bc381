// The range and the blast of a weapon or an ability.
import type { Say } from '../../../base/words.ts';
import { clauseStart, Details } from '../../../reading/details.ts';
import type { FieldValue } from '../../../reading/reading.ts';
import { type Choice, type Report, type Result, wordChoice } from '../../../reading/report.ts';
import { flat, trimmed } from '../../../reading/words.ts';
import { sheetSchema } from '../schemas.ts';
import type { Ability } from '../sheet.ts';
import { attackMarker } from './attack-marker.ts';
import { type Distance, type Distances, distancesIn } from './distances.ts';
import {
  anyReachWord,
  clauseEnd,
  detailEnd,
  distance,
  melee,
  plainStatement,
  statements,
  vague,
} from './reach-words.ts';

export type Reach = Pick<Ability, 'range' | 'blast'>;
type Kind = keyof Reach;

interface Said extends Distances {
  kind: Kind;
  text: string;
}

const mostStatements = 6;
/** Offered where the text has no figure. */
const usual: Record<Kind, Distance[]> = { range: ['melee', 10, 30, 100], blast: [2, 4, 6, 10] };

/** The 2 of `1d8+2` begins no distance. */
const apartFromDice = '^|[^a-z\\d+]';
/** In `+2 contra corpo a corpo`, the words do not open a detail, and are about something else. */
const opening = `${clauseStart}|(?:[\\d)\\]/]|\\+[a-z]{3}|ataque) `;

const endsName = new RegExp(
  ` ${plainStatement}|, ?(?:${melee}|${statements.range}|${statements.blast}|${vague.range}|${distance}|${attackMarker})`,
);
const inName = new RegExp(`\\b(?:${melee}|${distance})(?![a-z\\d])`);

/** An item whose name also ends where its range begins: `pistola alcance 30 m`. */
export const detailsOf = (entry: FieldValue): Details => new Details(entry, endsName);

const said = (kind: Kind, text: string): Said => ({ kind, text: trimmed(text), ...distancesIn(text) });

/** They are taken from the left, so that the 30 of `range 30 m radius 5 m` is no radius. */
function nextStatement(details: Details): Said | undefined {
  const [range, blast] = details.take(`(${statements.range})|(${statements.blast})`, apartFromDice) ?? [];
  if (range) return said('range', range);
  if (blast) return said('blast', blast);
  const [near] =
    details.take(
      `(${distance}(?:/| ou | or )${melee}|(?=${melee})${distance}|(?:arma )?${melee}(?: weapon)?)`,
      opening,
    ) ?? [];
  if (near) return said('range', near);
  const [vagueRange, vagueBlast] = details.take(`(?:(${vague.range})|(${vague.blast}))${detailEnd}`, opening) ?? [];
  const text = vagueRange || vagueBlast;
  return text ? { ...said(vagueRange ? 'range' : 'blast', text), certain: false } : undefined;
}

function statementsIn(details: Details, entry: FieldValue, report: Report): Said[] {
  const found: Said[] = [];
  while (found.length < mostStatements) {
    const next = nextStatement(details);
    if (!next) break;
    found.push(next);
  }
  const [text] = details.take(`(${distance})${clauseEnd}`, apartFromDice) ?? [];
  if (!text) return found;
  const kinds = ['range', 'blast'] as const;
  const choices = [...kinds.map((value): Choice => ({ value, key: `term.${value}` })), wordChoice('without-it')];
  const answer = report.ask(entry, 'which-distance', { item: details.name, text }, choices);
  return [...found, ...kinds.filter((kind) => kind === answer).map((kind) => said(kind, text))];
}

const choiceOf = (reading: Distance): Choice =>
  reading === 'melee' ? { value: reading, key: 'term.melee' } : { value: `${reading} m` };

const fits = (kind: Kind, reading: Distance): boolean =>
  sheetSchema.safeParse({ abilities: [{ name: kind, [kind]: reading }] }).success;

/** The 4 of `explosão 4` may be damage. */
const isSure = ({ certain, unitless, text }: Said): boolean =>
  certain && (!unitless || /alc|range|area|raio|radius/.test(flat(text)));

function settled(kind: Kind, all: Said[], item: string, entry: FieldValue, report: Report): Distance | undefined {
  const own = all.filter((each) => each.kind === kind);
  if (own.length === 0) return undefined;
  const written = [...new Set(own.flatMap(({ readings }) => readings))];
  const readings = written.filter((reading) => fits(kind, reading));
  const facts = { item, text: own.map(({ text }) => text).join(', ') };
  if (written.length === 1 && readings.length === 1 && own.every(isSure)) {
    if (own.every(({ unitless }) => unitless)) report.note(entry, 'assumed-metres', facts);
    return readings[0];
  }
  // An arm's length, such as `1,5 m` or `5 ft`, is how other books say melee.
  const near = kind === 'range' && written.every((reading) => reading === 'melee' || reading <= 2);
  const offered =
    readings.length > 0 ? [...new Set<Distance>([...(near ? ['melee' as const] : []), ...readings])] : usual[kind];
  const answer = report.ask(entry, `which-${kind}`, facts, [
    ...offered.slice(0, 8).map(choiceOf),
    wordChoice('without-it'),
  ]);
  return offered.find((reading) => choiceOf(reading).value === answer);
}

/** Call it before taking dice and numbers, which would take a distance for one of theirs. */
export function reachIn(details: Details, entry: FieldValue, report: Report): Reach {
  if (!anyReachWord.test(flat(entry.value))) return {};
  const { name } = details;
  // The `10 m` of a rope is no range.
  if (entry.field !== 'items' && inName.test(flat(name))) report.note(entry, 'reach-in-name', { item: name });
  const all = statementsIn(details, entry, report);
  const range = settled('range', all, name, entry, report);
  const blast = settled('blast', all, name, entry, report);
  return { ...(range && { range }), ...(typeof blast === 'number' && { blast }) };
}

export function reachResults({ range, blast }: Reach): Result[] {
  const results: Result[] = [];
  if (range) results.push(range === 'melee' ? { kind: 'melee' } : { kind: 'range', value: `${range} m` });
  if (blast) results.push({ kind: 'blast', value: `${blast} m` });
  return results;
}

export const reachTexts = ({ range, blast }: Reach, say: Say): (string | false)[] => [
  range !== undefined && (range === 'melee' ? say('corpo a corpo', 'melee') : `${say('alcance', 'range')} ${range} m`),
  blast !== undefined && `${say('área', 'blast')} ${blast} m`,
];
