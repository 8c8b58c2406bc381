import type { FieldValue, Piece, PostPart, Reading } from '../../../reading/reading.ts';
import { allOf, single, textIn, withRemarkApart } from '../../../reading/values.ts';
import { speller, trimmed, withSign } from '../../../reading/words.ts';
import { attributePoints } from '../constants.ts';
import { attributes, pointsSpent, type Sheet } from '../sheet.ts';
import { adjustmentPieces, adjustmentsIn, readAttributes } from './attributes.ts';
import { attributeOf } from './fields.ts';
import { implantText } from './implant-words.ts';
import { implantPieces, isRegion, namesImplant, readImplants } from './implants.ts';
import { readWeapons, weaponPieces, weaponText } from './weapons.ts';
import { noHouse } from '../../../house/house.ts';
import { entryMeant } from '../../../reading/house-words.ts';
import { regions } from '../implants.ts';
import type { Entry } from '../schemas.ts';
import { houseImplantText } from './house-implants.ts';

export { fields } from './fields.ts';
export { things } from './things.ts';

const spellOccupation = speller(
  'Soldado, Soldada, Engenheiro, Engenheira, Mercenário, Mercenária, Médico, Médica, Hacker, Segurança, Policial, ' +
    'Cientista, Soldier, Engineer, Mercenary, Medic',
);

/** `Soldado (RES +2)` carries its adjustments with it. */
function occupationPieces(entry: FieldValue): Piece[] {
  const cuts = [...entry.value.matchAll(/[([,:•]| /g)].slice(0, 20).map(({ index }) => index);
  const from = (index: number): Piece[] => adjustmentPieces({ field: 'adjustments', value: entry.value.slice(index) });
  const adjusts = ({ value }: Piece): boolean => adjustmentsIn(value) !== undefined;
  const cut = cuts.find((index) => from(index).length > 0 && from(index).every(adjusts));
  if (!cut) return withRemarkApart(entry);
  return [{ field: 'occupation', value: trimmed(entry.value.slice(0, cut)) }, ...from(cut)];
}

export const splitter: Reading['splitter'] = (entries) => {
  const isSigned = ({ value }: FieldValue): boolean => /^[+-]\d/.test(value);
  const scored = entries.some((entry) => attributeOf(entry.field) && entry.value && !isSigned(entry));
  const amongImplants = new Set<FieldValue>();
  for (const inOrder of [entries, entries.toReversed()]) {
    let among = false;
    for (const entry of inOrder.filter(({ field }) => field !== 'disowned')) {
      among =
        (namesImplant(entry) && (inOrder === entries || entry.field !== 'implants')) ||
        (among && isRegion(entry.field));
      if (among || entry.field === 'implants') amongImplants.add(entry);
    }
  }

  return (entry) => {
    const { field, label, value } = entry;
    if (field === 'occupation') return occupationPieces(entry);
    if (field === 'adjustments' || field === 'bonus') return adjustmentPieces(entry);
    if (field === 'weapons' || field === 'gear' || field === 'belongings') return weaponPieces(entry);
    if (field === 'implants' || isRegion(field))
      return implantPieces(entry, field === 'implants' || amongImplants.has(entry));
    if (field === 'scores') return [{ field: 'total', value: /\((\d+)/.exec(label)?.[1] ?? '' }];
    // Beside `Força: 5`, a `FOR +2` is a bonus.
    if (attributeOf(field) && isSigned(entry) && scored && (value.startsWith('+') || allOf(entries, field).length > 1))
      return [{ field: 'bonus', value: `${field} ${value}` }];
    return [{ field, value }];
  };
};

export const housePlaces: Reading['housePlaces'] = {
  implant: { field: 'implants', alsoIn: [...regions, 'weapons', 'gear'] },
  weapon: { field: 'weapons', alsoIn: ['gear', 'belongings', 'implants'] },
};

export const read: Reading<Sheet, Entry>['read'] = (entries, report, house = noHouse) => {
  const written = single(entries, 'occupation', report);
  const listed = written && entryMeant(house, 'occupation', written.value);
  const occupation = listed?.name ?? textIn(written, report, spellOccupation);
  const implants = readImplants(entries, report, house);
  const given = { occupation, adjustments: listed?.adjustments, points: house.limits.points, ...implants };
  return {
    occupation,
    ...readAttributes(entries, given, report),
    ...implants,
    weapons: readWeapons(entries, report, house),
  };
};

const pointsText = (points: number): string => (points < 0 ? `(${points})` : `${points}`);

export const write: Reading<Sheet>['write'] = (sheet, say, quote): PostPart[] => [
  [say('Ocupação', 'Occupation'), sheet.occupation && quote(sheet.occupation)],
  [say('Atributos', 'Attributes'), attributes.map((id) => `${id} ${pointsText(sheet.attributes[id])}`).join(' | ')],
  // This says that the numbers above do not hold the adjustments.
  [say('Pontos gastos', 'Points spent'), pointsSpent(sheet) === attributePoints ? '' : `${pointsSpent(sheet)}`],
  [
    say('Ajustes da ocupação', 'Occupation adjustments'),
    attributes.flatMap((id) => (sheet.adjustments[id] ? `${id} ${withSign(sheet.adjustments[id])}` : [])).join(', '),
  ],
  [
    say('Implantes', 'Implants'),
    [
      ...sheet.implants.map((id) => implantText(id, say)),
      ...(sheet.houseImplants ?? []).map((implant) => houseImplantText(implant, say, quote)),
    ],
  ],
  [say('Armas', 'Weapons'), sheet.weapons.map((weapon) => weaponText(weapon, say, quote))],
];
