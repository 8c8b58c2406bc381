import type { Say } from '../../../base/words.ts';
import { Details, withDetails } from '../../../reading/details.ts';
import type { FieldValue, Quote } from '../../../reading/reading.ts';
import type { Choice, Report } from '../../../reading/report.ts';
import { itemsOf, numberIn, single, textIn } from '../../../reading/values.ts';
import { fold, isNothing, vocabulary, withSign } from '../../../reading/words.ts';
import { armourKinds, type Sheet } from '../sheet.ts';
import { anyDice, checkedDice, diceAfter, diceText } from './dice.ts';
import { separator, spell } from './fields.ts';

const proficiencyWords = 'proficiencia|proficiency|prof\\.?';

/** A bare `Proficiência` belongs to the weapon or the armour just before it. */
export function withProficienciesPlaced(entries: FieldValue[]): FieldValue[] {
  let field = 'weaponProficiency';
  return entries.flatMap((entry) => {
    if (entry.field === 'weapons' || entry.field === 'armour')
      field = entry.field === 'armour' ? 'armourProficiency' : 'weaponProficiency';
    if (entry.field !== 'proficiency') return [entry];
    return entry.value ? [{ ...entry, field }] : [];
  });
}

/** Hands out values from columns or lines of their own, in order, provided that there is one for each weapon. */
function sharedOut<T>(wanting: T[], entries: FieldValue[], field: string, report: Report): [T, FieldValue][] {
  const values = itemsOf(entries, field, /,(?!0+$)|[;|/•\t]/);
  if (values.length === wanting.length)
    return wanting.flatMap((each, index) => (values[index] ? [[each, values[index]]] : []));
  for (const { line, label, value } of values)
    if (value !== '0') report.ask(line, 'whose-value', { label, text: value });
  return [];
}

export function readWeapons(entries: FieldValue[], report: Report): Sheet['weapons'] {
  const weapons = itemsOf(entries, 'weapons', separator).map((entry) => {
    const details = new Details(entry);
    const damage = diceAfter(details, 'dano|damage') ?? anyDice(details);
    const proficiency = details.number(proficiencyWords) ?? details.number('(?=[+-])');
    details.finish(report);
    return { name: textIn({ ...entry, value: details.name }, report, spell), line: entry.line, damage, proficiency };
  });
  const harmless = weapons.filter(({ damage }) => damage === undefined);
  for (const [weapon, { value }] of sharedOut(harmless, entries, 'damage', report)) weapon.damage = value;
  const untrained = weapons.filter(({ proficiency }) => proficiency === undefined);
  for (const [weapon, entry] of sharedOut(untrained, entries, 'weaponProficiency', report))
    weapon.proficiency = numberIn(entry, report);

  return weapons.flatMap(({ name, line, damage: written, proficiency = 0 }) => {
    if (written === undefined) report.ask(line, 'no-damage', { text: name });
    const damage = written && checkedDice(written, line, report);
    return damage ? [{ name, proficiency, damage }] : [];
  });
}

const armourNames = {
  none: ['sem armadura', 'no armour', 'no armor'],
  light: ['leve', 'light'],
  medium: ['média', 'medium', 'médio'],
  heavy: ['pesada', 'heavy', 'pesado'],
} as const;
const armourOf = vocabulary(Object.fromEntries(armourKinds.map((kind) => [kind, armourNames[kind].join()])));

function armourIn(entry: FieldValue, report: Report): Partial<Sheet['armour']> {
  const details = new Details({ ...entry, value: entry.value.replace(',', ':') });
  const { name } = details;
  const said = isNothing(name) ? 'none' : (armourOf(name) ?? armourOf(fold(name).replace(/armadura|armou?r/, '')));
  const choices = armourKinds.map((value): Choice => ({ value, key: `term.armour-${value}` }));
  const answer = said ?? report.ask(entry.line, 'unknown-armour', { text: name }, choices);
  let proficiency = details.has('sem proficiencia|no proficiency') ? 0 : details.number(proficiencyWords);
  let value = details.number('absorve|absorbs|valor|value|reducao|rd');
  const bare = details.number('');
  if (bare !== undefined) {
    const meant = report.ask(entry.line, 'armour-number', { text: entry.value }, [
      { value: 'proficiency', key: 'term.proficiency' },
      { value: 'value', key: 'sheets.choice.absorbs' },
    ]);
    if (meant === 'value') value = Math.abs(bare);
    else proficiency = bare;
  }
  details.finish(report);
  return { kind: armourKinds.find((kind) => kind === answer), proficiency, ...(value !== undefined && { value }) };
}

export function readArmour(entries: FieldValue[], report: Report): Partial<Sheet['armour']> {
  const entry = single(entries, 'armour', report);
  const armour = entry ? armourIn(entry, report) : {};
  const inline =
    entry && armour.proficiency !== undefined
      ? [{ ...entry, field: 'armourProficiency', value: `${armour.proficiency}` }]
      : [];
  const proficiency = single([...inline, ...entries], 'armourProficiency', report);
  return { ...armour, proficiency: proficiency && !isNothing(proficiency.value) ? numberIn(proficiency, report) : 0 };
}

const proficiencyText = (proficiency: number, say: Say): string | false =>
  proficiency !== 0 && `${say('proficiência', 'proficiency')} ${withSign(proficiency)}`;

export const weaponText = ({ name, proficiency, damage }: Sheet['weapons'][number], say: Say, quote: Quote): string =>
  withDetails(quote(name, spell), [`${say('dano', 'damage')} ${diceText(damage)}`, proficiencyText(proficiency, say)]);

export const armourText = ({ kind, proficiency, value }: Sheet['armour'], say: Say): string =>
  withDetails(say(armourNames[kind][0], armourNames[kind][1]), [
    proficiencyText(proficiency, say),
    value !== undefined && `${say('absorve', 'absorbs')} ${value}`,
  ]);
