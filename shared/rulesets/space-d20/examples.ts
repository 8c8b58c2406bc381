import type * as z from 'zod/mini';
import { type Locale, type Say, sayIn } from '../../base/words.ts';
import type { ExampleTable, ReadyMade } from '../../encounter/examples.ts';
import type { Recruit } from '../../encounter/model.ts';
import { dock } from './maps.ts';
import { type Sheet, sheetSchema } from './schemas.ts';
import type { SpaceD20 } from './types.ts';

export { readyMaps } from './maps.ts';

type Example = (say: Say) => ReadyMade<SpaceD20>;

const sheetOf = (sheet: z.input<typeof sheetSchema>): Sheet => sheetSchema.parse(sheet);
const allOurs = (say: Say): string => say('Todos os números são nossos.', 'All the numbers are ours.');

const okro: Example = (say) => ({
  name: 'Okro',
  note: say(
    'Do livro: nível 3, Destreza 3 e +2 com a pistola. O resto é nosso.',
    'From the book: level 3, Dexterity 3 and +2 with the pistol. The rest is ours.',
  ),
  sheet: sheetOf({
    species: 'Okro',
    class: say('assassino', 'assassin'),
    level: 3,
    hp: 20,
    attributes: { FOR: 1, DES: 3, CON: 1 },
    skills: [{ name: say('Furtividade', 'Stealth'), rank: 2 }],
    weapons: [
      { name: say('pistola', 'pistol'), proficiency: 2, damage: '1d8' },
      { name: say('faca', 'knife'), proficiency: 2, damage: '1d6', range: 'melee' },
    ],
    armour: { kind: 'light', proficiency: 1 },
    abilities: [{ name: say('Granada', 'Grenade'), kind: 'item', damage: '2d6', range: 20, blast: 4, uses: 2 }],
  }),
});

const zathriano: Example = (say) => ({
  name: 'Zath',
  note: say(
    'Do livro: nível 2, Destreza 2 e armadura média sem proficiência. O resto é nosso.',
    'From the book: level 2, Dexterity 2 and medium armour with no proficiency. The rest is ours.',
  ),
  sheet: sheetOf({
    species: 'Zathriano',
    class: say('engenheiro', 'engineer'),
    level: 2,
    hp: 16,
    attributes: { DES: 2, CON: 2 },
    skills: [{ name: say('Tecnologia', 'Technology'), rank: 2 }],
    weapons: [{ name: say('pistola', 'pistol'), proficiency: 1, damage: '1d8' }],
    armour: { kind: 'medium' },
    abilities: [
      {
        name: say('Seringa médica', 'Medical syringe'),
        kind: 'item',
        cost: 'free',
        healing: '1d6+2',
        range: 'melee',
        uses: 2,
      },
    ],
  }),
});

const huu: Example = (say) => ({
  name: 'Huu',
  note: say(
    'Do livro: nível 2, Força 2, Destreza 4, Atletismo 1 e Anfíbio. O resto é nosso.',
    'From the book: level 2, Strength 2, Dexterity 4, Athletics 1 and Amphibious. The rest is ours.',
  ),
  sheet: sheetOf({
    species: 'Huu',
    class: say('batedor', 'scout'),
    level: 2,
    hp: 16,
    attributes: { FOR: 2, DES: 4, CON: 1 },
    skills: [{ name: say('Atletismo', 'Athletics'), rank: 1 }],
    advantages: [{ name: say('Anfíbio', 'Amphibious'), bonus: 2, tests: [say('nadar', 'swimming')] }],
    weapons: [{ name: say('arpão', 'harpoon'), proficiency: 1, damage: '1d6+1' }],
  }),
});

const mystic: Example = (say) => ({
  name: 'Sael',
  note: `${say('Mística que fere e atordoa à distância.', 'A mystic who hurts and dazes from afar.')} ${allOurs(say)}`,
  sheet: sheetOf({
    species: 'Huu',
    class: say('mística', 'mystic'),
    level: 3,
    hp: 14,
    attributes: { DES: 2, CON: 1 },
    weapons: [{ name: say('bastão', 'staff'), damage: '1d4', range: 'melee' }],
    abilities: [
      {
        name: say('Pulso mental', 'Mind pulse'),
        roll: 'd20+5>=15',
        damage: '2d6',
        condition: { name: say('Atordoado', 'Dazed'), modifiers: [{ on: 'attack', value: -2 }], turns: 1 },
        uses: 3,
      },
    ],
  }),
});

const boss: Example = (say) => ({
  name: say('Chefe', 'Boss'),
  note: `${say('Comanda os contrabandistas da doca.', 'Leads the smugglers of the dock.')} ${allOurs(say)}`,
  sheet: sheetOf({
    class: say('contrabandista', 'smuggler'),
    level: 3,
    hp: 14,
    attributes: { FOR: 2, DES: 2, CON: 2 },
    weapons: [{ name: say('escopeta', 'shotgun'), proficiency: 2, damage: '1d8', range: 16 }],
    armour: { kind: 'medium', proficiency: 1 },
  }),
});

const thug = (say: Say, name: string, weapon: string, range?: 'melee'): ReadyMade<SpaceD20> => ({
  name,
  note: `${say('Capanga para pôr aos montes.', 'A thug to add by the handful.')} ${allOurs(say)}`,
  sheet: sheetOf({
    class: say('capanga', 'thug'),
    level: 1,
    hp: 8,
    attributes: { FOR: 1, DES: 1 },
    weapons: [{ name: weapon, proficiency: 1, damage: '1d6', ...(range && { range }) }],
  }),
});

const gunman: Example = (say) => thug(say, say('Pistoleiro', 'Gunman'), say('pistola', 'pistol'));
const knife: Example = (say) => thug(say, say('Faca', 'Knife'), say('faca', 'knife'), 'melee');

export const readyMade = (locale: Locale): ReadyMade<SpaceD20>[] =>
  [okro, zathriano, huu, mystic, boss, gunman].map((example) => example(sayIn(locale)));

export const rivals = [1, 0, 4, 4, 3, 5];

export function exampleTable(locale: Locale): ExampleTable {
  const say = sayIn(locale);
  const place = ({ name, sheet }: ReadyMade<SpaceD20>, rest: Partial<Recruit>): Recruit => ({ name, sheet, ...rest });
  return {
    name: say('Emboscada na doca 7', 'Ambush at dock 7'),
    map: dock(say),
    fighters: [
      place(okro(say), { side: 'A', claimable: true, at: [3, 6] }),
      place(zathriano(say), { side: 'A', claimable: true, at: [3, 8] }),
      place(boss(say), { side: 'B', at: [10, 6] }),
      place(gunman(say), { side: 'B', at: [10, 4] }),
      place(knife(say), { side: 'B', at: [7, 9] }),
    ],
  };
}
