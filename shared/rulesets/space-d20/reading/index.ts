import type { PostPart, Reading } from '../../../reading/reading.ts';
import { wordChoice } from '../../../reading/report.ts';
import { allOf, checkTotal, numberIn, single, textIn } from '../../../reading/values.ts';
import { withSign } from '../../../reading/words.ts';
import { defaultSpeed } from '../constants.ts';
import { attributeTerms, type Sheet } from '../sheet.ts';
import { abilityText, readAbilities } from './abilities.ts';
import { armourText, readArmour } from './armour.ts';
import { spell } from './fields.ts';
import { withReachPlaced } from './reach-placing.ts';
import { skillText } from './skill-attribute.ts';
import { advantageText, readAdvantages, readExtraAttributes, readSkills } from './talents.ts';
import { readWeapons, weaponText, withDetailsPlaced } from './weapons.ts';
import { noHouse } from '../../../house/house.ts';
import { carriedLists } from '../../../reading/kit.ts';
import type { Entry } from '../schemas.ts';
import { grantParts, readGrants, withOrigins } from './origins.ts';

export { fields } from './fields.ts';
export { splitter } from './split.ts';
export { things } from './things.ts';

/** What a fight cannot do without, and the label by which a message names each. */
const essentials = { FOR: 'FOR', DES: 'DES', CON: 'CON', hp: 'PV/HP', level: 'NV/LVL' };

const terms = {
  ...attributeTerms,
  level: 'level',
  hp: 'hit-points',
  speed: 'speed',
  initiativeBonus: 'initiative-bonus',
  reflex: 'reflex',
  fortitude: 'fortitude',
} as const;

/** `20/20` is a fighter at full health, and `22 (4d8+4)` says how the number was rolled. */
const bareHitPoints = (text: string): string =>
  text.replace(/^(\d{1,4})( ?\/ ?\1)?( ?(pvs?|hp))?( \((?:\d*d\d|\d+ ?[+x*])[^)]*\))?$/i, '$1');

/** `+5m` is a bonus, and no speed. */
const bareSpeed = (text: string): string =>
  /^\+\d+ ?m/i.test(text) ? text : text.replace(/ ?(m|metros|metres|meters)( ?(\/|por |per )(turno|turn))?$/i, '');

const bareLevel = (text: string): string => text.replace(/[º°o]$/i, '');
const bareDefence = (text: string): string => text.replace(/^1?d20 ?/i, '');

export const housePlaces: Reading['housePlaces'] = {
  attribute: { field: 'attributes', isLabel: true },
  skill: { field: 'skills' },
  weapon: { field: 'weapons', alsoIn: carriedLists },
  armour: { field: 'armour', alsoIn: ['weapons', ...carriedLists] },
  ability: { field: 'abilities', alsoIn: ['weapons', ...carriedLists] },
  item: { field: 'items', alsoIn: ['weapons', 'abilities', ...carriedLists] },
};

export const read: Reading<Sheet, Entry>['read'] = (given, report, house = noHouse) => {
  const entries = withDetailsPlaced(withReachPlaced(given, report));
  const missing = Object.entries(essentials).flatMap(([id, label]) => (allOf(entries, id).length > 0 ? [] : label));
  if (missing.length > 3) report.refuse(report.start, 'few-fields', { labels: missing.join(', ') });
  else for (const label of missing) report.note(report.start, 'assumed-zero', { label });

  function number(
    field: keyof typeof terms,
    min?: number,
    max?: number,
    bare = (text: string): string => text,
  ): number | undefined {
    const entry = single(entries, field, report);
    const value =
      entry && numberIn({ ...entry, value: bare(entry.value.replace(/^[^=]*[+-][^=]*= ?/, '')) }, report, min, max);
    if (entry) report.became(entry, { kind: terms[field], value });
    return value;
  }

  const attributes = { FOR: number('FOR'), DES: number('DES'), CON: number('CON') };
  const armour = readArmour(entries, report, house);
  for (const [field, attribute = 0] of [
    ['reflex', attributes.DES],
    ['fortitude', attributes.CON],
  ] as const) {
    const [[entry], stated] = [allOf(entries, field), number(field, -99, 99, bareDefence)];
    if (entry && stated !== undefined) checkTotal(entry, stated, [attribute + (armour.proficiency ?? 0)], report);
  }
  const advantages = readAdvantages(entries, report);

  /** The table adds an advantage's metres by itself. */
  function baseSpeed(): number | undefined {
    const stated = number('speed', 0, 999, bareSpeed);
    const [entry] = allOf(entries, 'speed');
    const added = advantages.reduce((sum, { speed }) => sum + speed, 0);
    if (!entry || added === 0 || stated !== defaultSpeed + added || /base/i.test(entry.label)) return stated;
    const facts = { label: entry.label, text: stated, bonus: withSign(added) };
    return report.ask(entry, 'holds-bonus', facts, [wordChoice('included'), wordChoice('not-included')]) === 'included'
      ? defaultSpeed
      : stated;
  }

  const extraAttributes = readExtraAttributes(entries, report, house);
  const granted = readGrants(entries, report);
  const sheet = {
    species: textIn(single(entries, 'species', report), report, spell),
    class: textIn(single(entries, 'class', report), report, spell),
    level: number('level', 0, 99, bareLevel),
    attributes,
    extraAttributes,
    skills: readSkills(entries, extraAttributes, report, house),
    advantages,
    weapons: readWeapons(entries, attributes.DES ?? 0, report, house),
    armour,
    abilities: readAbilities(entries, report, house),
    speed: baseSpeed(),
    hp: number('hp', 0, 9_999, bareHitPoints),
    initiativeBonus: number('initiativeBonus'),
    ...(granted.length > 0 && { granted }),
  };
  return withOrigins(sheet, entries, report, house);
};

export const write: Reading<Sheet>['write'] = (sheet, say, quote): PostPart[] => [
  [say('Espécie', 'Species'), sheet.species && quote(sheet.species)],
  [say('Classe', 'Class'), sheet.class && quote(sheet.class)],
  [say('Nível', 'Level'), `${sheet.level}`],
  [say('Força', 'Strength'), `${sheet.attributes.FOR}`],
  [say('Destreza', 'Dexterity'), `${sheet.attributes.DES}`],
  [say('Constituição', 'Constitution'), `${sheet.attributes.CON}`],
  [say('Pontos de vida', 'Hit points'), `${sheet.hp}`],
  [
    sheet.advantages.some(({ speed }) => speed) ? say('Deslocamento base', 'Base speed') : say('Deslocamento', 'Speed'),
    `${sheet.speed} m`,
  ],
  [say('Bônus de iniciativa', 'Initiative bonus'), sheet.initiativeBonus ? withSign(sheet.initiativeBonus) : ''],
  [say('Armadura', 'Armour'), armourText(sheet.armour, say, quote)],
  [
    say('Outros atributos', 'Other attributes'),
    sheet.extraAttributes.map(({ name, value }) => `${quote(name)} ${value}`),
  ],
  [say('Perícias', 'Skills'), sheet.skills.map((skill) => skillText(skill, say, quote))],
  [say('Vantagens', 'Advantages'), sheet.advantages.map((advantage) => advantageText(advantage, say, quote))],
  ...grantParts(sheet, say, quote),
  [say('Armas', 'Weapons'), sheet.weapons.map((weapon) => weaponText(weapon, say, quote))],
  [
    say('Habilidades e itens', 'Abilities and items'),
    sheet.abilities.map((ability) => abilityText(ability, say, quote)),
  ],
];
