import fc from 'fast-check';
import { seededDraw, seededRandom } from '#shared/dice/seeded.ts';
import { rulesets } from '#shared/rulesets/registry.ts';
import { implantIds } from '#shared/rulesets/sons-of-freedom/implants.ts';
import { Cast, type Member } from '../support/cast.ts';

/** Every secret that the tests plant holds this. */
export const secret = 'SECRET';

export function chanceFrom(seed: number) {
  const random = seededRandom(seed);
  const between = (min: number, max: number) => min + Math.floor(random() * (max - min + 1));
  return {
    random,
    between,
    odds: (chance: number) => random() < chance,
    pick: <T>(list: readonly T[]): T => list[between(0, list.length - 1)],
    some: <T>(list: readonly T[], chance = 0.4): T[] => list.filter(() => random() < chance),
  };
}
export type Chance = ReturnType<typeof chanceFrom>;

/** The two implants of the book that change no roll bring one of the house's, which does. */
function withHouseImplants<T extends { implants: string[] }>(mark: string, sheet: T) {
  const houseImplants = Object.entries({
    infrared: { name: `${mark} eye`, region: 'eyes', initiative: 1, dodge: 1, armAttack: 1, missiles: true },
    awake: { name: `${mark} gland`, region: 'brain', repair: 1, armAbsorb: 1, intTests: 1, bulletproof: true },
  }).flatMap(([id, implant]) => (sheet.implants.includes(id) ? [implant] : []));
  return { ...sheet, houseImplants };
}

/** `mark` goes into the texts that only the sheet shows. */
const sheets: Record<string, (chance: Chance, mark: string) => object> = {
  'sons-of-freedom': ({ between, some }, mark) =>
    withHouseImplants(mark, {
      occupation: `${mark} occupation`,
      attributes: { FOR: between(3, 6), RES: between(2, 5), AGI: between(2, 5), INT: between(2, 5) },
      implants: some(implantIds, 0.3),
      weapons: some([
        ...['knife', 'sword', 'shock', 'grenade', 'missile'].map((kind) => ({ kind })),
        { kind: 'firearm', count: 2 },
        { kind: 'custom', name: 'Whip', effects: { attack: 1, shocks: true, wounds: true, stoppable: true } },
      ]),
    }),
  'space-d20': ({ between, some, pick }, mark) => ({
    species: `${mark} species`,
    level: between(0, 5),
    hp: between(4, 14),
    attributes: { DES: between(-1, 3), CON: between(0, 3) },
    skills: [{ name: 'Pilot', rank: 1 }],
    advantages: [{ name: `${mark} advantage`, bonus: 2, tests: ['Pilot'], speed: 5 }],
    armour: { kind: pick(['none', 'light', 'medium', 'heavy']), proficiency: between(0, 2) },
    weapons: some([
      { name: 'Pistol', proficiency: 2, damage: '1d8' },
      { name: 'Rifle', damage: '2d6-3', range: 10 },
      { name: 'Axe', damage: '1d8', range: 'melee' },
      { name: 'Launcher', damage: '1d4', range: 12, blast: 3 },
    ]),
    abilities: some([
      { name: 'Bolt', roll: 'd20>=8', damage: '1d6', uses: 2 },
      { name: 'Syringe', kind: 'item', cost: 'free', healing: '1d4', uses: 1 },
      { name: 'Hex', cost: 'full', condition: { name: 'Hexed', turns: 2, damagePerTurn: 1 } },
      { name: 'Dash', cost: 'movement' },
      { name: 'Net', attack: true, range: 6, condition: { name: 'Tangled', turns: 1 }, healing: '1d2' },
      { name: 'Bomb', roll: 'd20+2>=6', damage: '1d6', blast: 4, uses: 1 },
      { name: 'Mist', healing: '1d4', blast: 2, uses: 1 },
    ]),
  }),
};

export const randomSheet = (ruleset: string, chance: Chance, mark = 'plain') => sheets[ruleset](chance, mark);

export const randomCheck = (ruleset: string) =>
  ruleset === 'space-d20' ? { skill: 'Pilot', attributes: ['DES'] } : { attribute: 'INT' };

export interface Setup {
  ruleset: string;
  options: Record<string, string>;
}

/** Each rule set with each combination of its house rules. Blasts take turns, which spares doubling the list. */
export const setups: Setup[] = rulesets.flatMap(({ id, houseRules: { blasts, ...houseRules } }) =>
  Object.entries(houseRules)
    .reduce(
      (combinations, [option, values]) =>
        combinations.flatMap((chosen) => values.map((value) => ({ ...chosen, [option]: value }))),
      [{}],
    )
    .map((options, index) => ({ ruleset: id, options: { ...options, ...(blasts && { blasts: blasts[index % 2] }) } })),
);

export const hiddenName = `${secret} sniper`;

export function randomRows({ between, pick }: Chance, terrains = '..........##+/o~'): string[] {
  const width = between(5, 8);
  return Array.from({ length: between(5, 8) }, () => Array.from({ length: width }, () => pick([...terrains])).join(''));
}

export const randomSquare = ({ between }: Chance) => [between(0, 5), between(0, 5)];

/** Half of them have a map, unless `rows` says. */
export function randomTable(
  { ruleset, options }: Setup,
  chance: Chance,
  withSecrets = false,
  rows = chance.odds(0.5) ? randomRows(chance) : null,
): Cast {
  const member = (side: string, mark?: string): Member => ({ side, sheet: randomSheet(ruleset, chance, mark) });
  const members = {
    Ana: member('x'),
    Bia: member('y'),
    ...(chance.odds(0.6) && { Caio: member(chance.pick(['x', 'y', 'z'])) }),
    ...(chance.odds(0.6) && { Thug: { ...member(chance.pick(['x', 'y'])), npc: true } }),
    ...(withSecrets && {
      Boss: { ...member('y', secret), veiled: true },
      [hiddenName]: { ...member(chance.pick(['y', `${secret} side`]), secret), hidden: true, veiled: true },
    }),
  };
  const table = new Cast(ruleset, members, options, rows ?? undefined);
  table.dice = seededDraw(chance.between(0, 2 ** 30));
  return table;
}

/** Runs a check on `runs` seeds. Set RODADA_SEED or RODADA_RUNS to search further than the usual run does. */
export function forSeeds(runs: number, setup: Setup, check: (chance: Chance) => void) {
  const { RODADA_SEED = 1, RODADA_RUNS = runs } = process.env;
  const seeds = fc.noShrink(fc.noBias(fc.nat()));
  fc.assert(
    fc.property(seeds, (seed) => check(chanceFrom(seed))),
    { seed: Number(RODADA_SEED) * 100 + setups.indexOf(setup), numRuns: Number(RODADA_RUNS) },
  );
}
