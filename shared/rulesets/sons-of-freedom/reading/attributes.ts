// The points spent and the occupation's adjustments. A post may give a bonus twice, or give one that the table adds itself.
import type { FieldValue, Piece } from '../../../reading/reading.ts';
import { leaveOut, noRule, type Report, wordChoice } from '../../../reading/report.ts';
import { allOf, checkTotal, single, unbracketed, valueChoices } from '../../../reading/values.ts';
import { fold, hasWords, wholeNumber, withSign } from '../../../reading/words.ts';
import { attributePoints } from '../constants.ts';
import type { ImplantBonuses, ImplantId } from '../implants.ts';
import { type Attribute, attributes, type Sheet } from '../sheet.ts';
import { attributeOf } from './fields.ts';
import { type Bonus, type Score, scoreIn } from './scores.ts';

type Scores = Partial<Record<Attribute, number>>;

/** The implants that the book describes as adding to each attribute. */
const raisedBy: Record<Attribute, ImplantId[]> = {
  FOR: ['arm-strength', 'leg-strength', 'reflexes'],
  RES: ['steel-arms', 'super-jump'],
  AGI: ['enhanced-vision', 'super-jump', 'super-speed', 'reflexes'],
  INT: ['recorder', 'languages'],
  CAR: [],
};

/** The same for the effects of a house implant. */
const raisingBonuses: Record<Attribute, (keyof ImplantBonuses)[]> = {
  FOR: ['armAttack', 'kick', 'alertness'],
  RES: ['armAbsorb', 'resistance'],
  AGI: ['initiative', 'dodge', 'alertness'],
  INT: ['intTests'],
  CAR: [],
};

const sum = (numbers: (number | undefined)[]): number => numbers.reduce((total: number, each = 0) => total + each, 0);
const sumOf = (bonuses: Bonus[]): number => sum(bonuses.map(({ value }) => value));

/** `+2 RES`, `RES +2`, `+1 em FOR e AGI`. Nothing comes back unless all of the text is understood. */
export function adjustmentsIn(text: string): [Attribute, number][] | undefined {
  const tokens = (text.match(/[+-]? ?\d+|\p{L}+/gu) ?? []).filter(
    (token) => !/^(?:e|em|de|na|no|and|to|in|pontos?|b[oô]nus)$/i.test(token),
  );
  const numberOf = (token = ''): number | undefined => (/\d/.test(token) ? wholeNumber(token.trim()) : undefined);
  const ordered = numberOf(tokens[0]) === undefined ? tokens.toReversed() : tokens;
  const found: [Attribute, number][] = [];
  let number: number | undefined;
  for (const [index, token] of ordered.entries()) {
    const id = attributeOf(token);
    if (id && number !== undefined) found.push([id, number]);
    else if (attributeOf(ordered[index + 1] ?? '')) number = numberOf(token);
    else return undefined;
    if (number === undefined) return undefined;
  }
  return found.length > 0 ? found : undefined;
}

export function adjustmentPieces({ field, value }: Piece): Piece[] {
  const whole = unbracketed(value);
  const apart = whole.split(/[,;|•]/).filter(hasWords);
  const pieces = !apart.every(adjustmentsIn) && adjustmentsIn(whole) ? [whole] : apart;
  return pieces.map((value) => ({ field, value: value.trim() }));
}

function listedIn(entries: FieldValue[], raised: (id: Attribute) => boolean, report: Report): Scores {
  const listed: Scores = {};
  for (const entry of entries.filter(({ field }) => field === 'adjustments' || field === 'bonus')) {
    const found = adjustmentsIn(entry.value) ?? [];
    const before = entries.slice(0, entries.indexOf(entry)).findLast(({ field }) => field !== 'bonus')?.field ?? '';
    const ofGear =
      before !== 'occupation' && (found.some(([id]) => raised(id)) || !(attributeOf(before) ?? before === 'name'));
    const facts = { text: entry.value };
    if (found.length === 0) report.ask(entry, 'bad-adjustment', facts, noRule);
    else if (
      entry.field === 'bonus' &&
      ofGear &&
      report.ask(entry, 'whose-bonus', facts, bonusOwners) !== 'occupation'
    ) {
      report.setAside.set(entry.id, leaveOut.value);
      continue;
    }
    for (const [id, value] of found) {
      const earlier = listed[id];
      const differs = earlier !== undefined && earlier !== value;
      const both = [withSign(earlier ?? 0), withSign(value)];
      const answer = differs
        ? report.ask(entry, 'twice', { label: id, first: both[0] ?? '', second: both[1] ?? '' }, valueChoices(both))
        : undefined;
      listed[id] = Number(answer ?? value);
      report.became(entry, { kind: id, value: withSign(value) });
    }
  }
  return listed;
}

const bonusOwners = [wordChoice('occupation'), wordChoice('gear')];

interface Known {
  occupation: string;
  listed: Scores;
  raised(id: Attribute): boolean;
}

/** How much of what stands beside an attribute is the occupation's. The table adds the rest by itself. */
function adjustmentOf(id: Attribute, entry: FieldValue, { bonuses }: Score, known: Known, report: Report): number {
  const isGear = ({ reason }: Bonus): boolean =>
    /\b(?:impl|arma|bracos|pernas)/.test(reason) || report.things.within(reason).length > 0;
  const isOccupation = ({ reason }: Bonus): boolean =>
    /\b(?:ocup|occup|prof|classe)/.test(reason) || (known.occupation !== '' && reason.includes(known.occupation));
  const open = bonuses.filter((bonus) => !isGear(bonus));
  const [listed, beside] = [known.listed[id], sumOf(open)];
  if (beside === 0 || beside === listed) return listed ?? 0;
  const plain =
    Object.keys(known.listed).length === 0 && !known.raised(id) && open.length === 1 && open[0]?.reason === '';
  if (listed === undefined && (plain || open.every(isOccupation))) return beside;
  const answer = report.ask(entry, 'whose-bonus', { text: `${id} ${withSign(beside - (listed ?? 0))}` }, bonusOwners);
  return answer === 'occupation' ? beside : (listed ?? 0);
}

function writtenScores(entries: FieldValue[], report: Report): [Attribute, FieldValue, Score][] {
  const missing = attributes.filter((id) => allOf(entries, id).length === 0);
  if (missing.length > 2) report.refuse(report.start, 'few-fields', { labels: missing.join(', ') });
  else
    for (const label of missing) report.ask(report.start, 'missing', { label }, valueChoices([0, 1, 2, 3, 4, 5, 6, 7]));
  const found = attributes.flatMap((id) => {
    const entry = single(entries, id, report);
    return entry ? [{ id, entry }] : [];
  });
  const scales = new Set(found.map(({ entry }) => /^\d+ ?\/ ?(\d+)/.exec(entry.value)?.[1]));
  return found.map(({ id, entry }) => [
    id,
    entry,
    scoreIn(entry, scales.size === 1 ? [...scales][0] : undefined, report),
  ]);
}

/** What the rest of the sheet and the compendium say. */
interface Given extends Pick<Sheet, 'occupation' | 'implants' | 'houseImplants'> {
  adjustments?: Scores;
  points?: number;
}

export function readAttributes(
  entries: FieldValue[],
  { occupation, implants, houseImplants = [], adjustments: usual = {}, points: allowed = attributePoints }: Given,
  report: Report,
): { attributes: Scores; adjustments: Scores } {
  const raised = (id: Attribute): boolean =>
    raisedBy[id].some((each) => implants.includes(each)) ||
    houseImplants.some((implant) => raisingBonuses[id].some((bonus) => implant[bonus]));
  const stated = listedIn(entries, raised, report);
  // A post that gives its own adjustments keeps them, and the sheet is flagged if they differ.
  const listed =
    Object.keys(stated).length > 0 ? stated : Object.fromEntries(Object.entries(usual).filter(([, value]) => value));
  const known = { occupation: fold(occupation), listed, raised };
  const scores = writtenScores(entries, report).map(([id, entry, score]) => {
    const adjustment = adjustmentOf(id, entry, score, known, report);
    // What the written number would hold, if it were the final one.
    const held = score.aside ? sumOf(score.bonuses) : score.bonuses.length === 0 ? adjustment : 0;
    return { id, entry, adjustment, held, ...score };
  });

  const written = sum(scores.map((score) => score.written));
  const [spent, total] = [single(entries, 'spent', report), single(entries, 'total', report)];
  const statedIn = (entry: FieldValue | undefined): number => Number(/-?\d+/.exec(entry?.value ?? '')?.[0]);
  const holders = scores.filter(({ held }) => held !== 0);
  const suspect = holders.some(({ aside }) => aside) || written - sum(holders.map(({ held }) => held)) === allowed;
  const [first] = holders;
  const included =
    first &&
    suspect &&
    written !== allowed &&
    written !== statedIn(spent) &&
    report.ask(first.entry, 'which-total', { label: first.id, text: first.written, bonus: withSign(first.held) }, [
      wordChoice('included'),
      wordChoice('not-included'),
    ]) === 'included';

  const points = scores.map(({ id, written, held }) => [id, included ? written - held : written] as const);
  const adjustments = { ...known.listed, ...Object.fromEntries(scores.map(({ id, adjustment }) => [id, adjustment])) };
  const base = sum(points.map(([, value]) => value));
  const final = base + sum(Object.values(adjustments));
  const withGear =
    base + sum(scores.map(({ bonuses, adjustment }) => (bonuses.length > 0 ? sumOf(bonuses) : adjustment)));
  for (const entry of [spent, total])
    if (entry && scores.length === attributes.length)
      checkTotal(entry, statedIn(entry) || 0, [base, final, withGear], report);
  for (const [index, { id, entry, adjustment }] of scores.entries()) {
    const value = points[index]?.[1] ?? 0;
    report.became(entry, {
      kind: id,
      value: adjustment ? `${value}${withSign(adjustment)} = ${value + adjustment}` : value,
    });
  }
  return { attributes: Object.fromEntries(points), adjustments };
}
