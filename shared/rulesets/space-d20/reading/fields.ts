import type { TextKey } from '../../../base/keys.ts';
import { carriedClaims, carriedLists, kitFields } from '../../../reading/kit.ts';
import type { Field } from '../../../reading/reading.ts';
import { flat, speller } from '../../../reading/words.ts';
import type { Pair } from '../../../base/words.ts';
import type { Grant } from '../schemas.ts';

/** Attributes that tables often add: the name that each goes by, and its labels. */
export const addedAttributes: Record<string, string> = {
  Inteligência: 'inteligência, int',
  Sabedoria: 'sabedoria, sab',
  Carisma: 'carisma, car',
  Intelligence: 'intelligence',
  Wisdom: 'wisdom, wis',
  Charisma: 'charisma, cha',
};

const score = (title: TextKey, labels: string): Field => ({
  kind: 'number',
  title,
  needed: true,
  labels,
  within: ['attributes'],
});
const ofItems = ['weapons', 'abilities', ...carriedLists];

export const grantLabels: Record<Grant['by'], Pair> = {
  species: ['Já somado pela espécie', 'Already added by the species'],
  class: ['Já somado pela classe', 'Already added by the class'],
};

export const grantTargets: Record<Grant['to'], Pair> = {
  attribute: ['no atributo', 'to the attribute'],
  skill: ['na perícia', 'to the skill'],
  advantage: ['como vantagem', 'as an advantage'],
  hp: ['no máximo', 'to the maximum'],
};

/** Its items begin with the name of an attribute or a skill, and say in brackets what was added to it. */
const grantField = (by: Grant['by']): Field => ({
  kind: 'list',
  labels: grantLabels[by].join(),
  anyName: true,
  claims: new RegExp(`\\((?:[+-]\\d+ )?(?:${flat(Object.values(grantTargets).flat().join('|'))})\\)`),
});

export const fields: Record<string, Field> = {
  species: { kind: 'text', title: 'term.species', labels: 'espécie, raça, species, race' },
  class: { kind: 'text', title: 'term.class', labels: 'classe, class' },
  FOR: score('term.strength', 'força, for, strength, str'),
  DES: score('term.dexterity', 'destreza, des, dest, dexterity, dex'),
  CON: score('term.constitution', 'constituição, con, const, constitution'),
  hp: {
    kind: 'number',
    title: 'term.hit-points',
    needed: true,
    labels: 'pv, pvs, p v, pontos de vida, vida, vitalidade, saúde, hp, hit points, health, max hp',
  },
  level: { kind: 'number', title: 'term.level', needed: true, labels: 'nível, nv, nvl, niv, level, lvl, lv' },
  attributes: {
    kind: 'list',
    title: 'term.attribute',
    labels: 'atributos, outros atributos, atributos extras, attributes, other attributes, stats',
    ranked: true,
    anyName: true,
  },
  ...Object.fromEntries(
    Object.entries(addedAttributes).map(([name, labels]): [string, Field] => [
      name,
      { kind: 'number', labels, within: ['attributes'] },
    ]),
  ),
  speed: {
    kind: 'number',
    title: 'term.speed',
    labels: 'deslocamento, desl, movimento, movimentação, velocidade, speed, base speed, movement',
  },
  initiativeBonus: {
    kind: 'number',
    title: 'term.initiative-bonus',
    labels: 'iniciativa, bônus de iniciativa, initiative, initiative bonus, init',
  },
  reflex: { kind: 'number', title: 'term.reflex', labels: 'reflexos, reflex' },
  fortitude: { kind: 'number', title: 'term.fortitude', labels: 'fortitude' },
  skills: {
    kind: 'list',
    title: 'group.skills',
    labels: 'perícias, perícia, skills, skill',
    ranked: true,
    anyName: true,
    claims:
      /^(?:iniciativa|initiative|historia|history|reflexos|fortitude|armas?|armaduras?|weapons?)\b[a-z ]*\W*(?:(?:nivel|nv|rank)\W*)?\d(?!\d|d|x? [a-z]{4})/,
  },
  advantages: {
    kind: 'list',
    title: 'group.advantages',
    labels: 'vantagens, vantagem, talentos, advantages, advantage',
    anyName: true,
    claims: /^(?:velocidade|deslocamento|speed)\W*\+\d|^[a-z]+\W*\+\d+ (?:em|para|to) |^(?:alcance|range|area)\b/,
  },
  speciesGrants: grantField('species'),
  classGrants: grantField('class'),
  weapons: {
    kind: 'list',
    title: 'group.weapons',
    labels: 'armas, arma, armamento, arsenal, arma branca, arma de fogo, weapons, weapon',
  },
  damage: {
    kind: 'list',
    title: 'term.damage',
    labels: 'dano, dano da arma, damage, dmg, weapon damage',
    within: ofItems,
  },
  range: {
    kind: 'list',
    title: 'term.range',
    labels: 'alcance, alcance da arma, alcance metros, alcance em metros, range, weapon range',
    columns: 'alc, distância, reach',
    within: ofItems,
  },
  blast: {
    kind: 'list',
    title: 'term.blast',
    labels:
      'área, área de efeito, área metros, área em metros, raio da explosão, raio de explosão, area of effect, blast radius',
    columns: 'raio, explosão, radius, blast, aoe',
    within: ofItems,
  },
  weaponProficiency: {
    kind: 'list',
    labels:
      'proficiência com arma, proficiência com a arma, proficiência com armas, proficiência arma, prof arma, prof com arma, weapon proficiency, weapon prof',
    within: ofItems,
  },
  armour: { kind: 'text', title: 'group.defence', labels: 'armadura, traje, armour, armor', within: carriedLists },
  armourProficiency: {
    kind: 'number',
    title: 'term.armour-proficiency',
    labels:
      'proficiência com armadura, proficiência com a armadura, proficiência armadura, prof armadura, prof com armadura, ' +
      'armour proficiency, armor proficiency, armour prof, armor prof',
  },
  proficiency: {
    kind: 'list',
    title: 'term.proficiency',
    labels: 'proficiência, proficiências, prof, proficiency, proficiencies',
    within: ofItems,
    claims: /^(?:armas?|armaduras?|weapons?|armou?r)\b[a-z ]*\W*\d\W*$/,
  },
  abilities: {
    kind: 'list',
    title: 'group.abilities',
    labels:
      'habilidades, habilidade, poderes, magias, técnicas, habilidades e itens, abilities, ability, powers, abilities and items',
    anyName: true,
  },
  items: {
    kind: 'list',
    title: 'term.item',
    labels: 'itens, item, inventário, consumíveis, items, inventory',
    claims: carriedClaims,
  },
  gear: {
    kind: 'list',
    labels:
      'equipamento, equipamentos, mochila, armas e armaduras, armas e armadura, armas e equipamentos, armas e itens, equipment, gear, backpack',
    claims: carriedClaims,
  },
  ...kitFields,
};

export const spell = speller(
  'Huu, Okro, Zathriano, Zathriana, assassino, assassina, engenheiro, engenheira, assassin, ' +
    'engineer, mystic, pistola, rifle, fuzil, escopeta, revólver, faca, espada, bastão, pistol, shotgun, knife, sword, ' +
    'Atletismo, Acrobacia, Furtividade, Tecnologia, Percepção, Investigação, Medicina, Pilotagem, Persuasão, ' +
    'Intimidação, Sobrevivência, Athletics, Stealth, Technology, Perception, Anfíbio',
);

/** Commas part items, except before something that can only be a detail of the last: `pistola, 1d8, +2`. */
export const separator =
  /(?:[,;|•\t]| \/ |(?<kept>[\d)]) (?:e|and) )(?! ?(?:[+-]\d|\d*d\d|\d+ (?:usos?|uses?)|(?:dano|damage|prof[a-z.]*|cura|healing|usos|uses)[ :]+[+-]?\d|acao ))/;
