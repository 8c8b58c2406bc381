// Ranges, blasts and attack abilities on a Space d20 sheet.
import { describe, expect, test } from 'vitest';
import { schemasOf } from '#shared/rulesets/schemas.ts';
import { forumPost } from '#shared/sheets/forum-post.ts';
import { entryFormat, libraryFile, readLibraryFile } from '#shared/sheets/library.ts';
import { allProblems, readSheets } from '#shared/sheets/read.ts';
import { charactersIn, problemsIn, sample, space } from './support.ts';

const post = (lines: string) => `Nome: Vex\nNível: 1\nFOR 1\nDES 2\nCON 3\nPV: 10\n${lines}`;
const table = (header: string, row: string) => `Nome;Nível;FOR;DES;CON;PV;${header}\nVex;1;1;2;3;10;${row}`;
const weapon = (details: string) => post(`Armas: Trovoada (1d8+1, ${details})`);
const thunder = { name: 'Trovoada', damage: '1d8+1', proficiency: 0 };

/** The sheet of a text that raises neither a question nor a note. */
async function sheetIn(text: string) {
  expect(await problemsIn(space, text)).toEqual([]);
  return (await charactersIn(space, text))[0].sheet;
}

const reachesOf = ({ weapons, abilities }) =>
  [...weapons, ...abilities].map(({ name, range, blast }) => ({ name, range, blast }));

/** Gives the answers in turn, and returns what was asked and the sheet that came of it. */
async function answering(text: string, ...replies: string[]) {
  const answers: Record<string, string> = {};
  const asked: string[] = [];
  for (const reply of replies) {
    const open = allProblems(await readSheets(space, text, answers)).find(({ blocking }) => blocking);
    asked.push(`${open?.key}: ${open?.question?.choices.map(({ value }) => value).join(', ')}`);
    answers[open?.question?.id ?? ''] = reply;
  }
  return { asked, sheet: (await readSheets(space, text, answers)).sheets[0].character?.sheet };
}

describe('what is certain is read', () => {
  test.each([
    ...['corpo a corpo', 'Corpo-a-Corpo', 'melee', 'alcance: corpo a corpo'].map((text) => [text, { range: 'melee' }]),
    ...[
      'alcance 30 m',
      'ALCANCE: 30M',
      '30m de alcance',
      'alcance de até 30 metros',
      'range 30 m',
      '30 meters range',
      'alcance 30,0 m',
    ].map((text) => [text, { range: 30 }]),
    ...[
      'área 5 m',
      'raio de 5 metros',
      'explosão 5 m',
      'área de 5 m de raio',
      'explosão com raio de 5 m',
      'blast 5 m',
      'blast radius: 5m',
      '5-metre radius',
      'area 5 m',
    ].map((text) => [text, { blast: 5 }]),
    ...['alcance 30 m e área 5 m', 'range 30 m radius 5 m', '30 m range 5 m radius', '30 m de alcance 5 m de área'].map(
      (text) => [text, { range: 30, blast: 5 }],
    ),
    ['alcance 1,5 km', { range: 1500 }],
    ['alcance 30 m +2', { range: 30, proficiency: 2 }],
  ] as [string, object][])('%s', async (details, reach) => {
    expect((await sheetIn(weapon(details))).weapons).toEqual([{ ...thunder, ...reach }]);
  });

  test.each([
    post('Armas: pistola alcance 30 m 1d8, faca 1d4 corpo a corpo'),
    post('Armas: pistola, 1d8, alcance 30 m, faca, 1d4, Corpo a corpo'),
    post('Equipamento:\n- pistola (1d8)\n- alcance 30 m\n- faca (1d4) corpo a corpo'),
    post('Arma: pistola\nDano: 1d8\nAlcance: 30 m\nArma: faca\nAlcance: corpo a corpo\nDano: 1d4'),
    post('Arma | Dano | Alcance | Área\npistola | 1d8 | 30 m | -\nfaca | 1d4 | corpo a corpo | -'),
    table('Armas;Dano;Alcance;Área', 'pistola, faca;1d8, 1d4;30 m, corpo a corpo;0'),
    table('Alcance;Dano;Armas', '30 m, corpo a corpo;1d8, 1d4;pistola, faca'),
    table('Arma 1;Arma 2;Alcance 2;Alcance 1', 'pistola 1d8;faca 1d4;melee;30 m'),
  ])('each weapon gets its own: %j', async (text) => {
    expect((await sheetIn(text)).weapons).toEqual([
      { name: 'pistola', damage: '1d8', proficiency: 0, range: 30 },
      { name: 'faca', damage: '1d4', proficiency: 0, range: 'melee' },
    ]);
  });

  test.each([
    post('Habilidades: Raio (ataque; dano 2d6; alcance 20 m; área 4 m)'),
    post('Habilidades: Raio, ataque, 2d6 de dano, 20 m de alcance, raio de 4 m'),
    post('Abilities: Raio (ranged attack, damage 2d6, range 20 m, blast 4 m)'),
    post('Habilidades:\n- Raio (é um ataque)\nAlcance: 20 m\nÁrea: 4 m\nDano: 2d6'),
    post('Habilidades:\n- Raio - alcance: 20 m, dano 2d6, contra Reflexos, área 4 m'),
    table('Arma;Alcance;Habilidade;Alcance (m);Raio (m)', 'faca 1d4;melee;Raio (ataque, dano 2d6);20;4'),
  ])('an attack ability: %j', async (text) => {
    expect((await sheetIn(text)).abilities).toEqual([
      { name: 'Raio', kind: 'ability', cost: 'standard', damage: '2d6', attack: true, range: 20, blast: 4 },
    ]);
  });

  test('an attack’s roll is apart from a condition on attacks', async () => {
    const { abilities } = await sheetIn(post('Habilidades: Pulso (ataque d20+5; condição Lento, ataque -2)'));
    expect(abilities).toMatchObject([
      { attack: true, roll: 'd20+5', condition: { modifiers: [{ on: 'attack', value: -2 }] } },
    ]);
  });

  test.each(['reach.csv', 'reach.xlsx'])('the columns of %s', async (name) => {
    expect((await charactersIn(space, sample(name))).flatMap(({ sheet }) => reachesOf(sheet))).toEqual([
      { name: 'pistola', range: 30 },
      { name: 'faca', range: 'melee' },
      { name: 'bazuca', range: 120, blast: 5 },
    ]);
  });
});

describe('what is doubtful is asked', () => {
  test.each([
    ['range 60 ft', 'which-range: 18 m, 19 m', '18 m', { range: 18 }],
    ['range 5 ft', 'which-range: melee, 1 m, 2 m', 'melee', { range: 'melee' }],
    ['alcance 7,5 m', 'which-range: 7 m, 8 m', '8 m', { range: 8 }],
    ['alcance 1.000 m', 'which-range: 1000 m, 1 m', '1000 m', { range: 1000 }],
    ['alcance 6 quadrados', 'which-range: 12 m, 9 m', '12 m', { range: 12 }],
    ['alcance 10/30 m', 'which-range: 10 m, 30 m', '30 m', { range: 30 }],
    ['corpo a corpo ou 10 m', 'which-range: melee, 10 m', '10 m', { range: 10 }],
    ['alcance 10 m; corpo a corpo', 'which-range: 10 m, melee', 'melee', { range: 'melee' }],
    ['alcance +5 m', 'which-range: 5 m', 'without-it', {}],
    ['alcance curto', 'which-range: melee, 10 m, 30 m, 100 m', '10 m', { range: 10 }],
    ['área 10 m de diâmetro', 'which-blast: 5 m', '5 m', { blast: 5 }],
    ['área 4 x 4 m', 'which-blast: 2 m', '2 m', { blast: 2 }],
    ['explosão 4', 'which-blast: 4 m', '4 m', { blast: 4 }],
    ['explosão pequena', 'which-blast: 2 m, 4 m, 6 m, 10 m', '2 m', { blast: 2 }],
    ['área 200 m', 'which-blast: 2 m, 4 m, 6 m, 10 m', 'without-it', {}],
    ['30 m', 'which-distance: range, blast', 'range', { range: 30 }],
  ])('%s', async (details, question, reply, reach) => {
    const { asked, sheet } = await answering(weapon(details), reply);
    expect(asked).toEqual([`${question}, without-it`]);
    expect(sheet?.weapons).toEqual([{ ...thunder, ...reach }]);
  });

  test('one range for two weapons', async () => {
    const { asked, sheet } = await answering(table('Armas;Alcance', 'pistola 1d8, faca 1d4;30 m'), 'pistola');
    expect(asked).toEqual(['whose-reach: pistola, faca, story, leave-out']);
    expect(reachesOf(sheet)).toEqual([{ name: 'pistola', range: 30 }, { name: 'faca' }]);
  });

  test('a column in feet', async () => {
    const { asked, sheet } = await answering(table('Arma;Range (ft)', 'pistola 1d8;100'), 'range', '30 m');
    expect(asked[1]).toBe('which-range: 30 m, 31 m, without-it');
    expect(reachesOf(sheet)).toEqual([{ name: 'pistola', range: 30 }]);
  });

  test.each([
    'Equipamento:\n- pistola (1d8)\n- binóculo\nAlcance: 300 m',
    'Armas\npistola (1d8)\nCorpo a corpo\nfaca (1d4)',
    'Armas: pistola (1d8), corpo a corpo',
    'Armas: pistola (1d8, não é corpo a corpo)',
  ])('the pistol is given no range by %j', async (lines) => {
    const [{ draft, character }] = (await readSheets(space, post(lines))).sheets;
    expect(character).toBeUndefined();
    expect(reachesOf(draft?.sheet)[0]).toEqual({ name: 'pistola' });
  });

  test('a number alone is metres, with a note', async () => {
    expect(await problemsIn(space, weapon('alcance 30'))).toEqual(['7 assumed-metres']);
    expect((await charactersIn(space, weapon('alcance 30')))[0].sheet.weapons).toEqual([{ ...thunder, range: 30 }]);
  });
});

test('a thousand ranges under a thousand weapons come to an end', async () => {
  const text = post(`Armas: ${'faca, '.repeat(1000)}\n${'Alcance: 1 m, 2 m\n'.repeat(1000)}`);
  expect(await problemsIn(space, text)).toContain('8 whose-reach!');
});

test('names, stories and other numbers say nothing of reach', async () => {
  const sheet = await sheetIn(
    post(
      'Armas: espada (1d6), Rifle de longo alcance (2d8)\nItens: Corda 10 m\nVantagens: Veloz (+5 m)\n' +
        'Habilidades: Raio, Explosão, ataque, Escudo (bloqueia um ataque)\nÁrea: engenharia',
    ),
  );
  const names = ['espada', 'Rifle de longo alcance', 'Raio', 'Explosão', 'ataque', 'Escudo'];
  expect(reachesOf(sheet)).toEqual(names.map((name) => ({ name })));
  expect(sheet.belongings).toEqual([{ name: 'Corda 10 m' }]);
  expect(sheet.abilities.filter(({ attack }) => attack)).toEqual([]);
  expect(await problemsIn(space, post('Armas: Faca corpo a corpo (1d4)'))).toEqual(['7 reach-in-name']);
});

test('an advantage may be called Alcance', async () => {
  const { advantages } = await sheetIn(post('Armas: faca (1d4)\n\nVantagens\n- Alcance\n- Veloz (+5 m)'));
  expect(advantages.map(({ name }) => name)).toEqual(['Alcance', 'Veloz']);
});

const armed = schemasOf(space).sheet.parse({
  attributes: { DES: 3 },
  weapons: [
    { name: 'faca', damage: '1d4', range: 'melee' },
    { name: 'bazuca', damage: '3d6', range: 120, blast: 5 },
  ],
  abilities: [
    { name: 'Pulso', attack: true, damage: '2d6', range: 20 },
    { name: 'Onda', attack: true, roll: 'd20+7', blast: 4, uses: 2 },
  ],
});

test.each([
  ['pt-BR', ['; corpo a corpo)', '; alcance 120 m; área 5 m)', '; ataque; alcance 20 m;']],
  ['en', ['; melee)', '; range 120 m; blast 5 m)', '; attack; range 20 m;']],
] as const)('a post in %s says them in plain words', async (locale, phrases) => {
  const text = await forumPost(space, { name: 'Vex', sheet: armed }, locale);
  for (const phrase of phrases) expect(text).toContain(phrase);
  expect(text).not.toContain('"');
  expect(await sheetIn(text)).toEqual(armed);
});

test('a library file keeps them', () => {
  const entry = {
    version: entryFormat.version,
    ruleset: space.id,
    shelf: 'npcs',
    name: 'Vex',
    fighters: [{ name: 'Vex', sheet: armed }],
  };
  expect(readLibraryFile(libraryFile([entry]))).toMatchObject({ entries: [entry], unreadable: 0 });
});

test('the sheet’s lines show them as marks', () => {
  const lines = space.describe(armed).filter(({ name }) => name);
  expect(lines.map(({ value }) => value)).toEqual([
    '+0 · 1d4 · ⚔',
    '+0 · 3d6 · → 120 m · ✸ 5 m',
    '◎ d20+3 · −2d6 · → 20 m',
    '◎ d20+7 · ✸ 4 m · ×2',
  ]);
});
