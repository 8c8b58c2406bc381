import type * as z from 'zod/mini';
import { type Locale, type Say, sayIn } from '../../base/words.ts';
import type { ExampleTable, ReadyMade } from '../../encounter/examples.ts';
import type { Recruit } from '../../encounter/model.ts';
import { garage } from './maps.ts';
import { type Sheet, sheetSchema } from './schemas.ts';
import type { SonsOfFreedom } from './types.ts';

export { readyMaps } from './maps.ts';

type Example = (say: Say) => ReadyMade<SonsOfFreedom>;

const sheetOf = (sheet: z.input<typeof sheetSchema>): Sheet => sheetSchema.parse(sheet);
const allOurs = (say: Say): string => say('Todos os números são nossos.', 'All the numbers are ours.');

/** The book's two examples spend their points alike, and differ by occupation. */
const bookSplit = { FOR: 4, RES: 6, AGI: 2, INT: 4, CAR: 4 };

const kael: Example = (say) => ({
  name: 'Kael',
  note: `${say('Atira bem e aguenta pancada.', 'Shoots well and takes a beating.')} ${allOurs(say)}`,
  sheet: sheetOf({
    occupation: say('Soldado', 'Soldier'),
    attributes: { FOR: 5, RES: 6, AGI: 4, INT: 2, CAR: 3 },
    implants: ['enhanced-vision', 'steel-arms', 'leg-strength', 'self-repair', 'awake'],
    weapons: [{ kind: 'firearm' }, { kind: 'shock' }],
  }),
});

const iris: Example = (say) => ({
  name: 'Iris',
  note: `${say('Rápida, com facas e mísseis.', 'Fast, with knives and missiles.')} ${allOurs(say)}`,
  sheet: sheetOf({
    occupation: say('Mercenária', 'Mercenary'),
    attributes: { FOR: 4, RES: 5, AGI: 5, INT: 3, CAR: 3 },
    implants: ['recorder', 'arm-strength', 'super-speed', 'missiles', 'reflexes'],
    weapons: [{ kind: 'knife', count: 2 }],
  }),
});

const soldier: Example = (say) => ({
  name: say('Soldado', 'Soldier'),
  note: say(
    'O personagem A do livro: RES 8 e AGI 3 são de lá; o resto é nosso.',
    'The book’s character A: RES 8 and AGI 3 are the book’s; the rest is ours.',
  ),
  sheet: sheetOf({
    occupation: say('Soldado', 'Soldier'),
    attributes: bookSplit,
    adjustments: { RES: 2, AGI: 1 },
    weapons: [{ kind: 'knife' }],
  }),
});

const engineer: Example = (say) => ({
  name: say('Engenheiro', 'Engineer'),
  note: say(
    'O personagem B do livro: FOR 4, AGI 2, CAR 4 e a super força são de lá; o resto é nosso.',
    'The book’s character B: FOR 4, AGI 2, CAR 4 and the super strength are the book’s; the rest is ours.',
  ),
  sheet: sheetOf({
    occupation: say('Engenheiro', 'Engineer'),
    attributes: bookSplit,
    adjustments: { INT: 3 },
    implants: ['arm-strength'],
  }),
});

const hacker: Example = (say) => ({
  name: 'Nix',
  note: `${say('Frágil na rua, temível na Mundus.', 'Frail in the street, fearsome in the Mundus.')} ${allOurs(say)}`,
  sheet: sheetOf({
    occupation: 'Hacker',
    attributes: { FOR: 2, RES: 3, AGI: 4, INT: 7, CAR: 4 },
    implants: ['recorder', 'super-jump', 'languages'],
    weapons: [{ kind: 'shock' }],
  }),
});

const guard: Example = (say) => ({
  name: say('Guarda da Prometheus', 'Prometheus guard'),
  note: `${say('Blindado, lento e bem armado.', 'Armoured, slow and well armed.')} ${allOurs(say)}`,
  sheet: sheetOf({
    occupation: say('Segurança', 'Security guard'),
    attributes: { FOR: 6, RES: 6, AGI: 3, INT: 3, CAR: 2 },
    implants: ['infrared', 'bulletproof'],
    weapons: [{ kind: 'firearm' }, { kind: 'grenade' }],
  }),
});

export const readyMade = (locale: Locale): ReadyMade<SonsOfFreedom>[] =>
  [kael, iris, soldier, engineer, hacker, guard].map((example) => example(sayIn(locale)));

/** The book’s two and Nix have no match among the others, so each meets their double. */
export const rivals = [1, 5, 2, 3, 4, 0];

export function exampleTable(locale: Locale): ExampleTable {
  const say = sayIn(locale);
  return {
    name: say('Duelo no beco', 'Duel in the alley'),
    fighters: [
      { ...kael(say), side: 'A' },
      { ...iris(say), side: 'B' },
    ].map(({ name, sheet, side }) => ({ name, sheet, side, claimable: true })),
  };
}

export function exampleOnMap(locale: Locale): ExampleTable {
  const say = sayIn(locale);
  const place = ({ name, sheet }: ReadyMade<SonsOfFreedom>, rest: Partial<Recruit>): Recruit => ({
    name,
    sheet,
    ...rest,
  });
  return {
    name: say('Tiroteio no estacionamento', 'Shoot-out in the car park'),
    map: garage(say),
    options: { blasts: 'area' },
    fighters: [
      place(kael(say), { side: 'A', claimable: true, at: [1, 4] }),
      place(iris(say), { side: 'A', claimable: true, at: [2, 6] }),
      place(guard(say), { side: 'B', at: [11, 4] }),
      place(soldier(say), { side: 'B', at: [11, 6] }),
    ],
  };
}
