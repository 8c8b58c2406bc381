import type { Field } from '../../../reading/reading.ts';
import { speller } from '../../../reading/words.ts';

/** Attributes that tables often add: the name that each goes by, and its labels. */
export const addedAttributes: Record<string, string> = {
  Inteligência: 'inteligência, int',
  Sabedoria: 'sabedoria, sab',
  Carisma: 'carisma, car',
  Intelligence: 'intelligence',
  Wisdom: 'wisdom, wis',
  Charisma: 'charisma, cha',
};

export const fields: Record<string, Field> = {
  species: { kind: 'text', labels: 'espécie, raça, species, race' },
  class: { kind: 'text', labels: 'classe, class' },
  level: { kind: 'number', labels: 'nível, nv, nvl, niv, level, lvl, lv' },
  attributes: {
    kind: 'list',
    labels: 'atributos, outros atributos, atributos extras, attributes, other attributes, stats',
  },
  FOR: { kind: 'number', labels: 'força, for, strength, str' },
  DES: { kind: 'number', labels: 'destreza, des, dest, dexterity, dex' },
  CON: { kind: 'number', labels: 'constituição, con, const, constitution' },
  ...Object.fromEntries(Object.entries(addedAttributes).map(([name, labels]) => [name, { kind: 'number', labels }])),
  hp: { kind: 'number', labels: 'pv, pvs, p v, pontos de vida, vida, hp, hit points, health' },
  speed: { kind: 'number', labels: 'deslocamento, desl, movimento, velocidade, speed, movement' },
  initiativeBonus: { kind: 'number', labels: 'iniciativa, bônus de iniciativa, initiative, initiative bonus, init' },
  skills: { kind: 'list', labels: 'perícias, perícia, skills, skill' },
  advantages: { kind: 'list', labels: 'vantagens, vantagem, advantages, advantage' },
  weapons: { kind: 'list', labels: 'armas, arma, weapons, weapon' },
  damage: { kind: 'list', labels: 'dano, dano da arma, damage, dmg, weapon damage' },
  weaponProficiency: {
    kind: 'list',
    labels:
      'proficiência com arma, proficiência com a arma, proficiência com armas, proficiência arma, prof arma, prof com arma, weapon proficiency, weapon prof',
  },
  armour: { kind: 'text', labels: 'armadura, armour, armor' },
  armourProficiency: {
    kind: 'number',
    labels:
      'proficiência com armadura, proficiência com a armadura, proficiência armadura, prof armadura, prof com armadura, ' +
      'armour proficiency, armor proficiency, armour prof, armor prof',
  },
  proficiency: { kind: 'list', labels: 'proficiência, prof, proficiency' },
  abilities: {
    kind: 'list',
    labels: 'habilidades, habilidade, poderes, habilidades e itens, abilities, ability, powers, abilities and items',
  },
  items: { kind: 'list', labels: 'itens, item, inventário, items, inventory' },
};

export const spell = speller(
  'Huu, Okro, Zathriano, Zathriana, assassino, assassina, engenheiro, engenheira, místico, mística, assassin, ' +
    'engineer, mystic, pistola, rifle, fuzil, escopeta, revólver, faca, espada, bastão, pistol, shotgun, knife, sword, ' +
    'Atletismo, Acrobacia, Furtividade, Tecnologia, Percepção, Investigação, Medicina, Pilotagem, Persuasão, ' +
    'Intimidação, Sobrevivência, Athletics, Stealth, Technology, Perception, Anfíbio',
);

/** Commas part items, except before something that can only be a detail of the last: `pistola, 1d8, +2`. */
export const separator =
  /(?:[,;|•\t]| \/ |(?<=[\d)]) (?:e|and) )(?! ?(?:[+-]\d|\d*d\d|\d+ (?:usos?|uses?)|(?:dano|damage|prof[a-z.]*|cura|healing|usos|uses)[ :]+[+-]?\d|acao ))/;
