import type { Say } from '../../../base/words.ts';
import { withDetails } from '../../../reading/details.ts';
import type { FieldValue, Quote } from '../../../reading/reading.ts';
import { leaveOut, noRule, type Report, wordChoice } from '../../../reading/report.ts';
import { disowns } from '../../../reading/signs.ts';
import { allOf, checkTotal, numberIn, textIn, valueChoices } from '../../../reading/values.ts';
import { fold, wholeNumber, withSign } from '../../../reading/words.ts';
import { reachOf, type Sheet } from '../sheet.ts';
import { proficiencyText, proficiencyWords } from './armour.ts';
import { anyDice, checkedDice, diceAfter, diceText } from './dice.ts';
import { spell } from './fields.ts';
import { detailsOf, type Reach, reachIn, reachResults, reachTexts } from './reach.ts';
import { numbered } from './talents.ts';
import { copyJson } from '../../../base/json.ts';
import { entryNamed, type House } from '../../../house/house.ts';
import type { Entry } from '../schemas.ts';

interface Written {
  entry: FieldValue;
  name: string;
  damage?: string;
  proficiency?: number;
  /** The whole bonus to hit, if the post states it. */
  hit?: number;
  reach: Reach;
}

const isCarried = ({ field }: FieldValue): boolean => ['weapons', 'armour', 'abilities', 'items'].includes(field);

/** A `Dano` or a `Proficiência` on a line of its own is about the armour or the ability just above it, if one is. */
export function withDetailsPlaced(entries: FieldValue[]): FieldValue[] {
  const placed: FieldValue[] = [];
  for (const entry of entries) {
    const owner = entry.field === 'damage' || entry.field === 'proficiency' ? placed.findLast(isCarried) : undefined;
    const named = entry.field === 'proficiency' ? numbered(entry) : undefined;
    const ofArmour = named ? /armadura|armou?r/.test(fold(named.label)) : owner?.field === 'armour';
    if (entry.field === 'proficiency') {
      placed.push(
        ofArmour ? { ...(named ?? entry), field: 'armourProficiency' } : { ...entry, field: 'weaponProficiency' },
      );
    } else if (
      owner &&
      owner === placed.at(-1) &&
      owner.line < entry.line &&
      (owner.field === 'abilities' || owner.field === 'items')
    ) {
      placed.splice(-1, 1, { ...owner, value: `${owner.value} (dano ${entry.value})` });
    } else placed.push(entry);
  }
  return placed;
}

function writtenIn(entry: FieldValue, report: Report): Written[] {
  // In `2d6 +1`, the space leaves it open whether the 1 is damage.
  const [, spaced] = /d\d+ ([+-]\d+)(?![\dd]| (?:de |em )?prof)/i.exec(entry.value) ?? [];
  const details = detailsOf(entry);
  const reach = reachIn(details, entry, report);
  let damage = diceAfter(details, 'dano|damage') ?? anyDice(details);
  details.has(
    '(?:de dano )?(?:perfurante|cortante|contundente|de corte|de impacto|energetico|de energia|piercing|slashing)',
  );
  const hit = details.number('ataque|acerto|attack|to hit|hit');
  let proficiency = details.has('sem proficiencia') ? 0 : details.number(proficiencyWords);
  const bare = details.number('(?=[+-])');
  const choices = [wordChoice('damage'), { value: 'proficiency', key: 'term.proficiency' as const }];
  const ambiguous = bare !== undefined && (spaced !== undefined) !== (proficiency !== undefined);
  const meant = ambiguous
    ? report.ask(entry, 'weapon-number', { text: withSign(bare), item: details.name }, choices)
    : spaced && 'damage';
  if (bare !== undefined && meant === 'damage') damage &&= damage + withSign(bare);
  else proficiency = bare ?? proficiency;
  if (
    disowns(details.name) &&
    report.ask(entry, 'is-owned', { text: details.name }, [wordChoice('owned'), leaveOut]) === leaveOut.value
  )
    return [];
  const name = textIn({ ...entry, value: details.name }, report, spell);
  return details.finish(report) ? [{ entry, name, damage, proficiency, hit, reach }] : [];
}

/** Gives out values from columns or lines of their own: by name, one each in order, or to the weapon on the line above. */
function shareOut(
  weapons: Written[],
  values: FieldValue[],
  lacks: (weapon: Written) => boolean,
  report: Report,
): [Written, FieldValue][] {
  const wanting = weapons.filter(lacks);
  const stems = (text: string): string[] =>
    fold(text)
      .split(' ')
      .flatMap((word) => (word.length > 2 ? word.replace(/s$/, '') : []));
  return values.flatMap((entry, index): [Written, FieldValue][] => {
    const named =
      entry.field === 'weaponProficiency' && wholeNumber(entry.value) === undefined ? numbered(entry) : undefined;
    const above = weapons.filter(
      (weapon) => weapon.entry.line === weapons.findLast((each) => each.entry.line <= entry.line)?.entry.line,
    );
    const alone = above.length === 1 && values.filter(({ line }) => line === entry.line).length === 1;
    const owners = named
      ? weapons.filter(
          ({ name }) => stems(named.label).length > 0 && stems(named.label).every((stem) => stems(name).includes(stem)),
        )
      : values.length === wanting.length && !alone
        ? wanting.slice(index, index + 1)
        : alone
          ? above
          : values.length === 1 && wanting.length === 1
            ? wanting
            : [];
    if (owners.length > 0 && owners.every(lacks)) return owners.map((owner) => [owner, named ?? entry]);
    const repeats = (weapon: Written): boolean =>
      [weapon.damage, weapon.proficiency].includes(wholeNumber((named ?? entry).value) ?? entry.value);
    if (entry.value === '0' || (owners.length > 0 && owners.every(repeats))) return [];
    const choices = [...valueChoices(weapons.map(({ name }) => name)), ...noRule];
    const answer = report.ask(entry, 'whose-value', { label: entry.label, text: entry.value }, choices);
    return weapons.filter(({ name }) => name === answer).map((owner) => [owner, named ?? entry]);
  });
}

const usualDamage = valueChoices(['1d4', '1d6', '1d8', '1d10', '1d12', '2d6']);

export function readWeapons(
  entries: FieldValue[],
  dexterity: number,
  report: Report,
  house: House<Entry>,
): Sheet['weapons'] {
  const weapons = allOf(entries, 'weapons').flatMap((entry) => writtenIn(entry, report));
  for (const [weapon, { value }] of shareOut(
    weapons,
    allOf(entries, 'damage'),
    ({ damage }) => damage === undefined,
    report,
  ))
    weapon.damage = value;
  for (const [weapon, entry] of shareOut(
    weapons,
    allOf(entries, 'weaponProficiency'),
    ({ proficiency }) => proficiency === undefined,
    report,
  )) {
    weapon.proficiency = numberIn(entry, report);
  }

  return weapons.flatMap(({ entry, name, damage: written, proficiency: stated, hit, reach: said }) => {
    const listed = entryNamed(house, 'weapon', name);
    const given =
      written ?? listed?.damage ?? report.ask(entry, 'no-damage', { text: name }, [...usualDamage, ...noRule]);
    const damage = given && !report.setAside.has(entry.id) && checkedDice(given, entry, report);
    if (!damage) return [];
    if (hit !== undefined && stated !== undefined)
      checkTotal({ ...entry, label: name }, hit, [stated + dexterity], report);
    const guesses = valueChoices(hit === undefined ? [] : [hit - dexterity, hit].map(withSign));
    const proficiency =
      stated ??
      (hit === undefined
        ? 0
        : Number(report.ask(entry, 'which-proficiency', { item: name, text: withSign(hit) }, guesses) ?? 0));
    const reach = { ...copyJson(reachOf(listed ?? {})), ...copyJson(said) };
    report.became(entry, { kind: 'weapon', value: `${withSign(proficiency)} · ${damage}` }, ...reachResults(reach));
    return [{ name, proficiency, damage, ...reach }];
  });
}

export const weaponText = (
  { name, proficiency, damage, ...reach }: Sheet['weapons'][number],
  say: Say,
  quote: Quote,
): string =>
  withDetails(quote(name), [
    `${say('dano', 'damage')} ${diceText(damage)}`,
    proficiencyText(proficiency, say),
    ...reachTexts(reach, say),
  ]);
