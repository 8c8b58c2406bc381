import type { PostPart, Reading } from '../../../reading/reading.ts';
import { numberIn, single, textIn } from '../../../reading/values.ts';
import { withSign } from '../../../reading/words.ts';
import type { Sheet } from '../sheet.ts';
import { abilityText, readAbilities } from './abilities.ts';
import { spell } from './fields.ts';
import { armourText, readArmour, readWeapons, weaponText, withProficienciesPlaced } from './gear.ts';
import { advantageText, readAdvantages, readExtraAttributes, readSkills } from './talents.ts';

export { fields } from './fields.ts';

/** What a fight cannot do without, and the label by which a message names each. */
const essentials = { FOR: 'FOR', DES: 'DES', CON: 'CON', hp: 'PV/HP', level: 'NV/LVL' };

export const read: Reading['read'] = (given, report) => {
  const entries = withProficienciesPlaced(given);
  const missing = Object.entries(essentials).flatMap(([id, label]) =>
    entries.some(({ field }) => field === id) ? [] : label,
  );
  if (missing.length > 3) report.refuse(report.line, 'few-fields', { labels: missing.join(', ') });
  else for (const label of missing) report.note(report.line, 'assumed-zero', { label });

  function number(field: string, min?: number, max?: number, unit = /$/): number | undefined {
    const entry = single(entries, field, report);
    return entry && numberIn({ ...entry, value: entry.value.replace(unit, '') }, report, min, max);
  }

  return {
    species: textIn(single(entries, 'species', report), report, spell),
    class: textIn(single(entries, 'class', report), report, spell),
    level: number('level', 0),
    attributes: { FOR: number('FOR'), DES: number('DES'), CON: number('CON') },
    extraAttributes: readExtraAttributes(entries, report),
    skills: readSkills(entries, report),
    advantages: readAdvantages(entries, report),
    weapons: readWeapons(entries, report),
    armour: readArmour(entries, report),
    abilities: readAbilities(entries, report),
    speed: number('speed', 0, 999, / ?(m|metros|metres|meters)$/i),
    // `20/20` is a fighter at full health.
    hp: number('hp', 0, 9_999, /(?<=^(\d{1,4}))( ?\/ ?\1)?( ?(pvs?|hp))?$/i),
    initiativeBonus: number('initiativeBonus'),
  };
};

export const write: Reading<Sheet>['write'] = (sheet, say, quote): PostPart[] => [
  [say('Espécie', 'Species'), sheet.species && quote(sheet.species, spell)],
  [say('Classe', 'Class'), sheet.class && quote(sheet.class, spell)],
  [say('Nível', 'Level'), `${sheet.level}`],
  [say('Força', 'Strength'), `${sheet.attributes.FOR}`],
  [say('Destreza', 'Dexterity'), `${sheet.attributes.DES}`],
  [say('Constituição', 'Constitution'), `${sheet.attributes.CON}`],
  [say('Pontos de vida', 'Hit points'), `${sheet.hp}`],
  [say('Deslocamento', 'Speed'), `${sheet.speed} m`],
  [say('Bônus de iniciativa', 'Initiative bonus'), sheet.initiativeBonus ? withSign(sheet.initiativeBonus) : ''],
  [say('Armadura', 'Armour'), armourText(sheet.armour, say)],
  [
    say('Outros atributos', 'Other attributes'),
    sheet.extraAttributes.map(({ name, value }) => `${quote(name, spell)} ${value}`),
  ],
  [say('Perícias', 'Skills'), sheet.skills.map(({ name, rank }) => `${quote(name, spell)} ${rank}`)],
  [say('Vantagens', 'Advantages'), sheet.advantages.map((advantage) => advantageText(advantage, say, quote))],
  [say('Armas', 'Weapons'), sheet.weapons.map((weapon) => weaponText(weapon, say, quote))],
  [
    say('Habilidades e itens', 'Abilities and items'),
    sheet.abilities.map((ability) => abilityText(ability, say, quote)),
  ],
];
