import { carriedClaims, kitFields } from '../../../reading/kit.ts';
import type { Field } from '../../../reading/reading.ts';
import { phrasesOf, vocabulary } from '../../../reading/words.ts';
import { type Region, regions } from '../implants.ts';
import { type Attribute, attributes } from '../sheet.ts';

const attributeLabels: Record<Attribute, string> = {
  FOR: 'for, força, forç, str, strength',
  RES: 'res, resistência, resist, resistance, endurance, toughness, stamina',
  AGI: 'agi, agilidade, agil, agility',
  INT: 'int, inteligência, intel, intelecto, intelligence, intellect',
  CAR: 'car, carisma, cha, charisma',
};
export const attributeOf = vocabulary(attributeLabels);

const regionLabels: Record<Region, string> = {
  eyes: 'olhos, olho, ocular, oculares, eyes, eye',
  arms: 'braços, braço, membros superiores, arms, arm',
  legs: 'pernas, perna, membros inferiores, legs, leg',
  thorax: 'tórax, torácico, tronco, torso, peito, thorax, chest',
  brain: 'cérebro, cerebral, neural, cabeça, brain, head',
};
export const regionOf = vocabulary(regionLabels);

const prefixes = [
  '',
  'implantes ',
  'implants ',
  ...['', 'de ', 'do ', 'dos ', 'das ', 'no ', 'nos ', 'nas '].map((word) => `implante ${word}`),
];
const regionField = (id: Region): Field => ({
  kind: 'list',
  labels: phrasesOf(regionLabels[id])
    .flatMap((label) => prefixes.map((prefix) => prefix + label))
    .join(),
  within: ['implants'],
  alsoLooks: true,
});

const signedFirst = /^[a-z]+\W*[+-] ?\d/;

export const fields: Record<string, Field> = {
  occupation: {
    kind: 'text',
    title: 'term.occupation',
    labels: 'ocupação, ocup, profissão, ofício, classe, occupation, profession, job, class',
  },
  scores: {
    kind: 'heading',
    labels:
      'atributos, físicos, mentais, sociais, status, distribuição de pontos, attributes, stats, physical, mental, social',
  },
  ...Object.fromEntries(
    attributes.map((id): [string, Field] => [
      id,
      { kind: 'number', title: `attribute.${id}`, needed: true, labels: attributeLabels[id] },
    ]),
  ),
  spent: {
    kind: 'number',
    labels: 'pontos gastos, pontos distribuídos, pontos usados, points spent',
  },
  total: { kind: 'number', title: 'sheets.field.total', labels: 'total, somatória, total de pontos, sum' },
  adjustments: {
    kind: 'list',
    title: 'sheets.field.adjustments',
    labels:
      'ajustes, ajuste, ajustes da ocupação, bônus da ocupação, bônus de ocupação, bônus de classe, bônus da profissão, ' +
      'adjustments, occupation adjustments, occupation bonus',
    claims: signedFirst,
  },
  bonus: {
    kind: 'list',
    labels: 'bônus, modificadores, modifiers',
    claims: signedFirst,
    within: ['implants', 'weapons', 'gear', 'belongings'],
  },
  implants: {
    kind: 'list',
    title: 'group.implants',
    labels: 'implantes, implante, impl, próteses, cibernética, implants, implant, cyberware, cybernetics',
  },
  implantCount: { kind: 'number', labels: 'número de implantes, total de implantes' },
  ...Object.fromEntries(regions.map((id) => [id, regionField(id)])),
  weapons: {
    kind: 'list',
    title: 'group.weapons',
    labels:
      'armas, arma, armamento, armamentos, arsenal, arma branca, armas brancas, arma de fogo, armas de fogo, ' +
      'arma de choque, armas de choque, explosivos, weapons, weapon',
  },
  ammunition: { kind: 'number', labels: 'munição, munições, ammo', within: ['weapons', 'gear', 'belongings'] },
  gear: {
    kind: 'list',
    labels:
      'equipamento, equipamentos, itens, item, inventário, posses, mochila, bolsa, armas e itens, itens e armas, ' +
      'armas e equipamentos, equipamentos e armas, equipment, gear, items, inventory, backpack',
    claims: carriedClaims,
  },
  ...kitFields,
};
