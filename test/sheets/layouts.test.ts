import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allProblems, readSheets } from '#shared/sheets/read.ts';
import { dresser } from './dress.ts';
import { factsOf, sons, space } from './support.ts';

const { RODADA_SEED = 1, RODADA_RUNS = 1000 } = process.env;

const implantsByRegion = [
  [
    ['enhanced-vision', 'Visão melhorada'],
    ['recorder', 'Registro'],
    ['infrared', 'visão infravermelha'],
  ],
  [
    ['arm-strength', 'Super força (braços)'],
    ['steel-arms', 'prot. de aço'],
  ],
  [
    ['super-jump', 'Super salto'],
    ['super-speed', 'Super velocidade'],
    ['leg-strength', 'super força nas pernas'],
  ],
  [
    ['reflexes', 'Reflexos'],
    ['awake', 'Desperto'],
  ],
];
const weapons = [
  ['knife', 'Faca'],
  ['sword', 'Katana'],
  ['firearm', 'Pistola 9mm'],
  ['grenade', '2 granadas'],
  ['shock', 'Taser'],
];

function sonsPost({ pick, chance, shuffled, post }) {
  const spent = shuffled([5, 6, 4, 2, 3]);
  const bonus = pick(0, 0, 1, 2);
  const implants = implantsByRegion.filter(() => chance(2)).map((options) => pick(...options));
  const carried = shuffled(weapons).slice(0, pick(0, 1, 2, 3));
  const [listed, beside] = pick([true, false], [false, true], [true, true]);
  const pips = (points: number) => '●'.repeat(points) + '○'.repeat(6 - points);
  const score = pick(
    String,
    String,
    (points: number) => `${points}/10`,
    (points: number) => `0${points}`,
    pips,
  );
  const resistance = pick(
    `${spent[1]}+${bonus}`,
    `${spent[1]} + ${bonus} = ${spent[1] + bonus}`,
    `${spent[1]} (+${bonus} ocupação)`,
    `${spent[1] + bonus} (${spent[1]}+${bonus})`,
    `${spent[1] + bonus} (+${bonus})`,
  );
  const labels = pick(
    ['Força', 'Resistência', 'Agilidade', 'Inteligência', 'Carisma'],
    ['FOR', 'RES', 'AGI', 'INT', 'CAR'],
    ['Força', pick('Resistência', 'Vigor'), 'Agilidade', 'Intelecto', 'Carisma'],
  );
  const text = post(
    [
      { label: pick('Nome', 'Nome do personagem'), value: 'Lia Souza' },
      {
        label: pick('Ocupação', 'Profissão'),
        value: `Soldado${bonus && listed ? pick(` (+${bonus} RES)`, ` [RES +${bonus}]`, `, +${bonus} em Resistência`) : ''}`,
      },
      ...labels.map((label, index) => ({
        label,
        value: index === 1 && bonus && beside ? resistance : score(spent[index]),
      })),
    ],
    [
      {
        label: pick('Implantes', 'Implantes instalados', 'Meus implantes', 'Melhorias'),
        items: implants.map(([, text]) => text),
      },
      {
        label: pick('Armas', 'Arsenal', 'Inventário', 'Equipamentos', 'Brinquedinhos'),
        items: shuffled([
          ...carried.map(([, text]) => text),
          ...['[s]Rifle[/s]', 'munição de pistola', 'bainha da espada'].filter(() => chance(5)),
        ]),
      },
    ],
    ['Espada', 'Prova de balas'],
  );
  const final = spent.map((points, index) => points + (index === 1 ? bonus : 0));
  return {
    text,
    facts: {
      name: 'Lia Souza',
      occupation: 'Soldado',
      final,
      implants: implants.map(([id]) => id),
      weapons: carried.map(([kind]) => kind).sort(),
    },
  };
}

function spacePost({ pick, chance, shuffled, post }) {
  const [FOR, DES, CON] = shuffled([-1, 1, 3]);
  const signed = pick(String, (value: number) => (value > 0 ? `+${value}` : `${value}`));
  const some = (items) => shuffled(items).filter(() => !chance(3));
  const skills = some([
    { name: 'Furtividade', rank: 2 },
    { name: 'Iniciativa', rank: 1 },
    { name: 'Xenologia', rank: 3 },
  ]);
  const carried = some([
    ['Pistola laser', '1d8+1', 2],
    ['Trovoada', '2d6', 0],
    ['Espada', '1d6+FOR', 1],
  ]);
  const reaches = pick(
    {},
    {
      'Pistola laser': [pick('alcance 30 m', '30m de alcance', 'Alcance: 30 metros'), { range: 30 }],
      Trovoada: [pick('área 5 m', 'raio de 5 metros', 'explosão 5m'), { blast: 5 }],
      Espada: [pick('corpo a corpo', 'Corpo-a-corpo'), { range: 'melee' }],
    },
  );
  const reach = pick(' (%)', ' - %', ' [%]');
  const advantages = some([
    ['Anfíbio', ' (+2 em nadar)'],
    ['Veloz', ' (+5 m)'],
    ['Sangue frio', ''],
  ]);
  const skill = pick('% $', '%: $', '% ($)', '% - nível $');
  const weapon = pick('% (#, +$)', '% (#) - Prof. +$', '% (dano #; proficiência $)', '% [#] +$');
  const text = post(
    [
      { label: 'Nome', value: 'Vex' },
      ...pick(
        [{ label: 'Classe e nível', value: 'Assassino (3)' }],
        [
          { label: 'Classe', value: 'Assassino' },
          { label: pick('Nível', 'Nv'), value: '3' },
        ],
      ),
      ...Object.entries({ Força: FOR, Destreza: DES, Constituição: CON }).map(([label, value]) => ({
        label,
        value: signed(value),
      })),
      { label: pick('PV', 'Pontos de vida', 'PV máx', 'Fôlego'), value: pick('22', '22/22', '22 (4d8+4)') },
    ],
    [
      {
        label: pick('Perícias', 'Perícias treinadas', 'Saberes'),
        items: skills.map(({ name, rank }) => skill.replace('%', name).replace('$', rank)),
      },
      {
        label: pick('Armas', 'Equipamento', 'Ferramentas de trabalho'),
        items: carried.map(
          ([name, damage, bonus]) =>
            weapon.replace('%', name).replace('#', damage).replace('$', bonus) +
            (reaches[name] ? reach.replace('%', reaches[name][0]) : ''),
        ),
      },
      { label: 'Vantagens', items: advantages.map((parts) => parts.join('')) },
      { label: 'Desvantagens', items: ['Teimoso'] },
      { label: 'Armadura', value: 'média (prof. +1)' },
    ],
    ['Rifle (2d8)'],
  );
  const facts = {
    ...{
      name: 'Vex',
      class: 'assassino',
      level: 3,
      hp: 22,
      speed: 20,
      initiativeBonus: 0,
      attributes: { FOR, DES, CON },
      skills,
    },
    ...{
      weapons: carried.map(([name, ...numbers]) => [...numbers, ...(reaches[name]?.slice(1) ?? [])]).sort(),
      advantages: advantages.map(([name]) => name),
      armour: ['medium', 1],
      abilities: [],
      extraAttributes: [],
    },
  };
  return { text, facts };
}

test.each([
  { rules: sons, write: sonsPost },
  { rules: space, write: spacePost },
])('$rules.id: a sheet in any dress comes out as itself or as a question', async ({ rules, write }) => {
  let [tried, unasked] = [0, 0];
  const property = fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), async (seed) => {
    const { text, facts } = write(dresser(seed));
    const read = await readSheets(rules, text);
    const blocking = allProblems(read).filter((problem) => problem.blocking);
    tried += 1;
    if (blocking.length > 0)
      return void expect(
        blocking.some(({ question }) => question),
        text,
      ).toBe(true);
    unasked += 1;
    const characters = read.sheets.map(({ character }) => factsOf(character));
    expect(
      characters.map((each) => ({ ...each, weapons: each.weapons.sort() })),
      text,
    ).toMatchObject([facts]);
    expect(characters[0].notes ?? '', text).not.toContain('Rafael');
  });
  await fc.assert(property, { seed: Number(RODADA_SEED), numRuns: Number(RODADA_RUNS) });
  // A reader that always asks would pass the rest.
  expect(unasked / tried).toBeGreaterThan(0.1);
});
