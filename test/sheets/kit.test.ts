import { describe, expect, test } from 'vitest';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import { schemasOf } from '#shared/rulesets/schemas.ts';
import { forumPost } from '#shared/sheets/forum-post.ts';
import { libraryFile, readLibraryFile } from '#shared/sheets/library.ts';
import { allProblems, readSheets } from '#shared/sheets/read.ts';
import { charactersIn, problemsIn, sons, space } from './support.ts';

const lia = 'Nome: Lia\nFOR 5 RES 6 AGI 4 INT 2 CAR 3\n';
const vex = 'Nome: Vex\nNv 2 FOR 1 DES 3 CON 2 PV 14\n';

const kitOf = ({ belongings, money, experience, notes }) => ({
  belongings: belongings?.map(({ name, count }) => (count ? [name, count] : name)),
  money,
  experience,
  notes,
});

async function sheetIn(rules: Ruleset, text: string) {
  expect(await problemsIn(rules, text)).toEqual([]);
  return (await charactersIn(rules, text))[0].sheet;
}

/** The sheet once its only question, which must offer this answer, has it. */
async function answered(rules: Ruleset, text: string, key: string, answer: string) {
  const problems = allProblems(await readSheets(rules, text));
  expect(problems).toMatchObject([{ key, blocking: true }]);
  const { id, choices } = problems[0].question;
  expect(choices.map(({ value }) => value)).toContain(answer);
  return (await readSheets(rules, text, { [id]: answer })).sheets[0].character.sheet;
}

describe.each([
  { rules: sons, top: lia },
  { rules: space, top: vex },
])('$rules.id', ({ rules, top }) => {
  test.each([
    ['Dinheiro: R$ 1.500', { money: 1500 }],
    ['Dinheiro R$ 1.500,00', { money: 1500 }],
    ['Money: $1,500.00\nExperience: 1,200 XP', { money: 1500, experience: 1200 }],
    ['Grana: 1,1 mil', { money: 1100 }],
    ['Créditos: 300 | XP: 120/500', { money: 300, experience: 120, notes: 'XP: 120/500' }],
    ['Dinheiro/XP: 300/20', { money: 300, experience: 20 }],
    ['Jogador: Rafa\nXP: 120', { experience: 120 }],
    ['[b]História[/b]\nNasceu longe.\n\nDinheiro: 300', { money: 300, notes: 'Nasceu longe.' }],
    ['[b]Dinheiro[/b]\nR$ 300\n[b]Experiência[/b]\nex-militar', { money: 300, notes: 'Experiência: ex-militar' }],
    ...['Experiência: 10 anos de exército', 'Créditos: @ana_92', 'Dinheiro gasto: 30', 'XP máx: 500'].map((notes) => [
      notes,
      { notes },
    ]),
    ['Inventário: corda, 2x lanterna, cantil e mapa', { belongings: ['corda', ['lanterna', 2], 'cantil', 'mapa'] }],
    [
      'Mochila: corda 1,5 m, 10 m de fio, R$ 1.500,00, pilha (4), duas velas, giz x3',
      { money: 1500, belongings: ['corda 1,5 m', '10 m de fio', ['pilha', 4], ['velas', 2], ['giz', 3]] },
    ],
    ['Inventory: rope, 3 torches, 1,500 credits', { money: 1500, belongings: ['rope', ['torches', 3]] }],
    [
      'Inventário:\n- mochila\n- Dinheiro: 300\n- Pilhas: 4\n- XP: 3\n- moedas\n- Mochila tática',
      { money: 300, experience: 3, belongings: ['mochila', ['Pilhas', 4], 'moedas', 'Mochila tática'] },
    ],
    ['Pertences\n- Lanterna: ilumina bem', { belongings: ['Lanterna'], notes: 'Pertences\n- Lanterna: ilumina bem' }],
    ['Pertences: "pistola", coldre', { belongings: ['pistola', 'coldre'] }],
  ])('reads %j', async (text, kit) => {
    expect(kitOf(await sheetIn(rules, top + text))).toEqual(kit);
  });

  test.each([
    ['Dinheiro: 12,50', 'which-money', '13', { money: 13, notes: 'Dinheiro: 12,50' }],
    ['Dinheiro: -50', 'which-money', 'story', { notes: 'Dinheiro: -50' }],
    ['Dinheiro: 9.000.000.000', 'which-money', 'leave-out', {}],
    ['Dinheiro: 10 PO, 5 PP', 'which-money', '10', { money: 10, notes: 'Dinheiro: 10 PO, 5 PP' }],
    ['Dinheiro: 100\nCréditos: 200', 'twice', '200', { money: 200, notes: 'Dinheiro: 100' }],
    ['Mascote:\nXP: 10', 'what-is', 'experience', { experience: 10 }],
    ['Inventário: relógio quebrado', 'what-is', 'belongings', { belongings: ['relógio quebrado'] }],
    ['Mochila: foto da espada', 'what-is', 'belongings', { belongings: ['foto da espada'] }],
  ])('asks about %j', async (text, key, answer, kit) => {
    expect(kitOf(await answered(rules, top + text, key, answer))).toEqual(kit);
  });

  test('belongings that do not fit stay in the notes', async () => {
    const text = `${top}Mochila: ${Array.from({ length: 42 }, (_, index) => `ficha n${index + 1}`).join(', ')}`;
    const [{ sheet }] = await charactersIn(rules, text);
    expect([sheet.belongings.length, sheet.notes]).toEqual([40, 'Mochila: ficha n41, ficha n42']);
    expect(await problemsIn(rules, text)).toEqual(['3 many-belongings']);
  });

  test('the library and a post keep them, and an emptied list costs a post nothing', async () => {
    const kit = { belongings: [{ name: 'corda' }, { name: 'faca', count: 2 }], money: 1500, experience: 0 };
    const fighter = { name: 'Lia', sheet: schemasOf(rules).sheet.parse(kit) };
    const entry = { version: 1, ruleset: rules.id, shelf: 'characters', name: 'Lia', fighters: [fighter] };
    expect(readLibraryFile(libraryFile([entry]))).toMatchObject({ entries: [entry] });
    const post = await forumPost(rules, fighter, 'pt-BR');
    expect(post).toContain('[b]Experiência:[/b] 0\n[b]Dinheiro:[/b] 1500\n');
    expect(post).toContain('[b]Pertences[/b]\n[list]\n[*]corda\n[*]2x "faca"\n[/list]');
    const emptied = { ...fighter, sheet: { ...fighter.sheet, belongings: [] } };
    expect(await forumPost(rules, emptied, 'en')).not.toMatch(/"|Belongings/);
  });
});

test('weapons and usable items are not belongings', async () => {
  const sheet = await sheetIn(
    space,
    `${vex}Inventário: pistola (1d8), Seringa (cura 1d6), corda, poção\nConsumíveis: chiclete\nItens: Dardo\nDano: 1d4`,
  );
  expect([sheet.weapons, sheet.abilities, sheet.belongings].map((list) => list.map(({ name }) => name))).toEqual([
    ['pistola'],
    ['Seringa', 'poção', 'chiclete', 'Dardo'],
    ['corda'],
  ]);
});

test('a belonging can be said to be an item', async () => {
  const text = `${vex}Itens: apito`;
  const { id } = (await readSheets(space, text)).sheets[0].marks.at(-1);
  const { sheet } = (await readSheets(space, text, { [id]: 'items' })).sheets[0].character;
  expect([sheet.abilities[0].name, sheet.belongings]).toEqual(['apito', undefined]);
});

test('experience may stand beside the level', async () => {
  for (const level of ['Nível: 3 (1.200 XP)', 'Nível 3 | XP 1200', 'Nível/XP: 3/1200'])
    expect(await sheetIn(space, vex.replace('Nv 2 ', `${level}\n`))).toMatchObject({ level: 3, experience: 1200 });
});

test('a spreadsheet has columns for them', async () => {
  const rows = [
    'Nome;Nível;FOR;DES;CON;PV;Arma;Inventário;Dano;Dinheiro;XP',
    'Ana;1;1;1;1;9;faca;corda, 2x giz;1d4;R$ 1.500,00;120',
    'Bo;1;1;1;1;9;faca;;1d4;1.000;-',
  ];
  expect((await charactersIn(space, rows.join('\n'))).map(({ sheet }) => kitOf(sheet))).toEqual([
    { belongings: ['corda', ['giz', 2]], money: 1500, experience: 120 },
    { money: 1000 },
  ]);
});

describe('a skill’s attribute', () => {
  test.each([
    ['Investigação (Inteligência) 2', 'Investigação', 'Inteligência'],
    ['Investigação (INT, nível 2)', 'Investigação', 'Inteligência'],
    ['Furtividade 2 (Dex)', 'Furtividade', 'DES'],
    ['Atletismo - FOR - 2', 'Atletismo', 'FOR'],
    ['Jogo [sorte]: 2', 'Jogo', 'Sorte'],
    ['Pilotagem (naves) 2', 'Pilotagem (naves)', undefined],
    ['Pilotagem (naves) (DES) 2', 'Pilotagem (naves)', 'DES'],
  ])('in %j', async (text, name, attribute) => {
    const sheet = await sheetIn(space, `${vex}INT 3\nOutros atributos: Sorte 1\nPerícias: ${text}`);
    expect(sheet.skills).toEqual([{ name, rank: 2, attribute }]);
  });

  test.each([
    ['Inteligência', 'Inteligência', [{ name: 'Inteligência', value: 0 }]],
    ['CON', 'CON', []],
    ['without-it', undefined, []],
  ])('that the sheet lacks is a question, answered with %s', async (answer, attribute, extraAttributes) => {
    const sheet = await answered(space, `${vex}Perícias: Investigação (Inteligência) 2`, 'which-attribute', answer);
    expect([sheet.skills, sheet.extraAttributes]).toEqual([
      [{ name: 'Investigação', rank: 2, attribute }],
      extraAttributes,
    ]);
  });
});
