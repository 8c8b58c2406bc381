import type { Field, FieldValue, PostPart, Reading } from '../../../reading/reading.ts';
import { single, textIn } from '../../../reading/values.ts';
import { speller, withSign } from '../../../reading/words.ts';
import { attributes, type Sheet } from '../sheet.ts';
import { attributeLabels, readAttributes } from './attributes.ts';
import { implantText, readImplants, regionFields } from './implants.ts';
import { readWeapons, weaponText } from './weapons.ts';

const spellOccupation = speller(
  'Soldado, Soldada, Engenheiro, Engenheira, Mercenário, Mercenária, Médico, Médica, Hacker, Segurança, Policial, ' +
    'Cientista, Soldier, Engineer, Mercenary, Medic',
);

export const fields: Record<string, Field> = {
  occupation: { kind: 'text', labels: 'ocupação, ocup, profissão, classe, occupation, profession, job, class' },
  scores: {
    kind: 'heading',
    labels: 'atributos, físicos, mentais, sociais, status, attributes, stats, physical, mental, social',
  },
  ...Object.fromEntries(attributes.map((id) => [id, { kind: 'number', labels: attributeLabels[id] }])),
  adjustments: {
    kind: 'list',
    labels: 'ajustes, ajustes da ocupação, bônus da ocupação, bônus de ocupação, adjustments, occupation adjustments',
  },
  implants: { kind: 'list', labels: 'implantes, implante, impl, implantes cibernéticos, implants, implant, cyberware' },
  ...regionFields,
  weapons: {
    kind: 'list',
    labels:
      'armas, arma, armamento, equipamento, equipamentos, itens, inventário, armas e itens, weapons, weapon, equipment, gear, items',
  },
};

/** `Soldado (RES +2)` carries its adjustments with it. */
function withAdjustmentsApart(entry: FieldValue): FieldValue[] {
  const [, value, adjustments] = (entry.field === 'occupation' && /^([^(]*) \((.*[+-]\d.*)\)$/.exec(entry.value)) || [];
  return value && adjustments
    ? [
        { ...entry, value },
        { ...entry, field: 'adjustments', value: adjustments },
      ]
    : [entry];
}

export const read: Reading['read'] = (given, report) => {
  const entries = given.flatMap(withAdjustmentsApart);
  return {
    occupation: textIn(single(entries, 'occupation', report), report, spellOccupation),
    ...readAttributes(entries, report),
    implants: readImplants(entries, report),
    weapons: readWeapons(entries, report),
  };
};

const pointsText = (points: number): string => (points < 0 ? `(${points})` : `${points}`);

export const write: Reading<Sheet>['write'] = (sheet, say, quote): PostPart[] => [
  [say('Ocupação', 'Occupation'), sheet.occupation && quote(sheet.occupation, spellOccupation)],
  [say('Atributos', 'Attributes'), attributes.map((id) => `${id} ${pointsText(sheet.attributes[id])}`).join(' | ')],
  [
    say('Ajustes da ocupação', 'Occupation adjustments'),
    attributes.flatMap((id) => (sheet.adjustments[id] ? `${id} ${withSign(sheet.adjustments[id])}` : [])).join(', '),
  ],
  [say('Implantes', 'Implants'), sheet.implants.map((id) => implantText(id, say))],
  [say('Armas', 'Weapons'), sheet.weapons.map((weapon) => weaponText(weapon, say, quote))],
];
