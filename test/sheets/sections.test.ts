import { describe, expect, test } from 'vitest';
import { allChoices } from '#shared/sheets/choices.ts';
import { allProblems, readSheets } from '#shared/sheets/read.ts';
import { charactersIn, factsOf, problemsIn, sons, space } from './support.ts';

const lia = 'Nome: Lia\nFOR 5 RES 6 AGI 4 INT 2 CAR 3\n';
const vex = 'Nome: Vex\nNv 2 FOR 1 DES 3 CON 2 PV 14\n';
const rulesOf = (text: string) => (text.startsWith('Nome: Vex') ? space : sons);

/** Takes these choices for the open questions, one after another. */
async function answering(text: string, ...choices: string[]) {
  const answers = {};
  for (const choice of choices) {
    const { question } = allProblems(await readSheets(rulesOf(text), text, answers)).find(({ blocking }) => blocking);
    expect(question.choices.map(({ value }) => value)).toContain(choice);
    answers[question.id] = choice;
  }
  const read = await readSheets(rulesOf(text), text, answers);
  expect(allProblems(read).filter(({ blocking }) => blocking)).toEqual([]);
  return read.sheets.map(({ character }) => factsOf(character));
}

describe('read with no question', () => {
  test.each([
    [`${lia}Arma de fogo: N/A\nImplantes: nenhum por enquanto`, { weapons: [], implants: [] }],
    [`${lia}[b]Medos[/b]\nArmas de fogo\nAltura`, { weapons: [], notes: 'Armas de fogo\nAltura' }],
    [
      `${lia}Sobrenome: Fontes\nImplantes (escolha 2):\nSpoiler:\nIdiomas & Registro`,
      { name: 'Lia Fontes', implants: ['languages', 'recorder'] },
    ],
    [
      `Jogador: Pedro\nIdade: 16\n${lia}História: Nasceu no sul.\nMe chama no 11 90000-0000`,
      { notes: 'História: Nasceu no sul.' },
    ],
    [`${vex}Itens: 2 seringas (cura 1d6)`, { abilities: [{ name: 'seringas', uses: 2 }] }],
    [
      'Nome: Vex\nNv 2\nForça: 3 + 1 (raça) = 4\nDES 1\nCON 3\nPV: 10 + 3 (CON) = 13',
      { attributes: { FOR: 4, CON: 3 }, hp: 13 },
    ],
    [
      `${lia}[b]Implantes[/b]\n[b]Super salto[/b]\nPula alto como um canguru, sem esforço.\n[b]Armas[/b]\n[b]Katana[/b]`,
      { implants: ['super-jump'], weapons: ['sword'] },
    ],
    [
      `${lia}Implantes:\n1. Visão melhorada - enxerga longe, soma +1 na iniciativa\n2. Prova de balas: imune a bônus de armas brancas`,
      { implants: ['enhanced-vision', 'bulletproof'] },
    ],
    [
      `${lia}Implantes\nOlhos: infravermelha ( ) registro (X)\nPernas:\n[ ] super salto\n[x] super força`,
      { implants: ['recorder', 'leg-strength'] },
    ],
    [`${lia}Armas: ~pistola~, ~~granada~~, <del>rifle</del>, faca`, { weapons: ['knife'] }],
    [`${lia}Armas\nArma de fogo\npistola +2\nArma branca\nfaca`, { weapons: ['firearm', 'knife'] }],
    [`${lia}Arma de fogo: Desert Eagle\nArma de choque: nenhuma`, { weapons: ['firearm'] }],
    [
      `${lia}[b]Aparência[/b]\nOlhos: verdes\nForça: 10 homens não o seguravam\n\nArmas\nfaca`,
      { implants: [], weapons: ['knife'], notes: 'Olhos: verdes\nForça: 10 homens não o seguravam' },
    ],
    [
      `${lia}História\n[spoiler]Armas: pistola\n\nForça: 9[/spoiler]`,
      { weapons: [], notes: 'Armas: pistola\n\nForça: 9' },
    ],
    [
      `${lia}Idade: 24\nWhatsApp: +55 11 90000-0000\nMochila: corda, faca`,
      { weapons: ['knife'], belongings: [{ name: 'corda' }], notes: 'Idade: 24' },
    ],
    [
      'Nome: Lia\nOcupação: Soldado\n+2 RES, +1 FOR\nFOR 5 RES 6 AGI 4 INT 2 CAR 3\nTotal: 23',
      { final: [6, 8, 4, 2, 3] },
    ],
    [
      'Nome: Lia\nFOR 7 (5+2 super força)\nRES 6\nAGI 4\nINT ★★☆☆☆\nCAR: três\nBraços: super força',
      { final: [5, 6, 4, 2, 3] },
    ],
    [
      'Nome: Lia\nAtributo | Base | Bônus | Total\nFOR | 5 | +1 | 6\nRES | 6 | 2 | 8\nAGI | 4 | 0 | 4\nINT | 2 | - | 2\nCAR | 3 | 0 | 3',
      { final: [6, 8, 4, 2, 3] },
    ],
    [
      `${vex}Perícias: Furtividade 2, Iniciativa 1\nIniciativa: +3`,
      { skills: [{ rank: 2 }, { name: 'Iniciativa', rank: 1 }], initiativeBonus: 3 },
    ],
    [
      `${vex}Perícias\n- Iniciativa 1\n- História 2`,
      { skills: [{ name: 'Iniciativa' }, { name: 'História' }], initiativeBonus: 0 },
    ],
    [
      `${vex}Armas: espada (1d8+FOR), faca (1d4 + Destreza, +1)`,
      {
        weapons: [
          ['1d8+FOR', 0],
          ['1d4+DES', 1],
        ],
      },
    ],
    [
      `${vex}Armas\nNome: Pistola\nDano: 1d8\nProficiência: +2\n\nNome: Faca\nDano: 1d4`,
      {
        weapons: [
          ['1d8', 2],
          ['1d4', 0],
        ],
      },
    ],
    [
      `${vex}Vantagens\n- Força bruta (+2 em empurrar)\n- Velocidade (+5 m)`,
      { advantages: ['Força bruta', 'Velocidade'], speed: 20 },
    ],
    [`${vex}Armadura: Traje de combate (média)\nProficiência: 1\nReflexos: +4`, { armour: ['medium', 1] }],
  ])('%j', async (text, facts) => {
    expect(await answering(text)).toMatchObject([facts]);
  });
});

describe('asked, and then read', () => {
  test.each([
    [`${lia}Implantes: reflexos\nIdiomas: Português e Inglês`, ['story'], { implants: ['reflexes'] }],
    [
      `${lia}História:\nNasceu no sul.\n\nModificações:\nPossui super força nos braços e reflexos.`,
      ['story'],
      { implants: [] },
    ],
    ['Nome;FOR;RES;AGI;INT;CAR;Pistola;Faca\nAlfa;5;6;4;2;3;X;', ['weapons'], { weapons: ['firearm'] }],
    [`${vex}Nave: Falcão\nVelocidade: 300\nArmas: canhão (4d10)`, ['story', 'story'], { speed: 20, weapons: [] }],
    [`${vex}Perícias:\nAtletismo 2\nPontos restantes: 3`, ['leave-out'], { skills: [{ name: 'Atletismo' }] }],
    [`${vex}Vantagens: Veloz (+5 m)\nDeslocamento: 25 m`, ['included'], { speed: 20 }],
    [
      `${lia}[b]Melhorias[/b]\nvisão melhorada\nsuper salto`,
      ['implants'],
      { implants: ['enhanced-vision', 'super-jump'] },
    ],
    [`${lia}Brinquedo: vizão melhorda`, ['implants:visão melhorada'], { implants: ['enhanced-vision'] }],
    [`${lia}Obs: também carrega uma faca`, ['weapons:faca'], { weapons: ['knife'] }],
    [`${lia}Armas: faca\n[b]Lista de desejos[/b]\nArmas: granada`, ['story'], { weapons: ['knife'] }],
    [`${lia}Armas: espada quebrada, faca (perdida)`, ['leave-out', 'leave-out'], { weapons: [] }],
    [`${lia}Olhos: infravermelha / registro`, ['recorder'], { implants: ['recorder'] }],
    [`${lia}Implantes\n- registro (x)\n- super salto`, ['leave-out'], { implants: ['recorder'] }],
    [`${lia}Implantes\nSuper força (braços)\nBônus: +2 FOR`, ['gear'], { final: [5, 6, 4, 2, 3] }],
    [`${lia}Total: 21`, ['as-read'], { final: [5, 6, 4, 2, 3] }],
    [`${lia.replace('RES 6', 'RES 8')}Ocupação: Soldado (+2 RES)`, ['included'], { final: [5, 8, 4, 2, 3] }],
    [lia.replace('RES 6', 'RES 6+2=9'), ['9'], { final: [5, 9, 4, 2, 3] }],
    [`Nome: Rafael\nIdade: 19\n${lia}`, ['Lia'], { name: 'Lia' }],
    ['Nome: Vex\nNv 2 FOR 1 DES 3 CON 2\nFôlego: 20', ['hp'], { hp: 20 }],
    [`${vex}Sorte: 3`, ['attributes'], { extraAttributes: [{ name: 'Sorte', value: 3 }] }],
    [
      `${vex}Armas: rifle (2d6 +1), faca`,
      ['damage', '1d4'],
      {
        weapons: [
          ['2d6+1', 0],
          ['1d4', 0],
        ],
      },
    ],
    [`${vex}Armas: pistola (1d8, ataque +5)`, ['+2'], { weapons: [['1d8', 2]] }],
    [`${vex}Fortitude: +9`, ['as-read'], { hp: 14 }],
  ])('%j', async (text, choices, facts) => {
    expect(await answering(text, ...choices)).toMatchObject([facts]);
  });
});

test('any part can be said to be something else, and that outlasts a change elsewhere', async () => {
  const text = `${lia}Armas: pistola, faca\nIdade: Soldado`;
  const [{ marks }] = (await readSheets(sons, text)).sheets;
  const [knife, age] = ['faca', 'Soldado'].map((value) => marks.find((mark) => mark.value === value));
  expect([knife, age]).toMatchObject([{ fate: 'read', results: [{ kind: 'knife' }] }, { fate: 'story' }]);
  expect(allChoices(await sons.reading(), age).map(({ value }) => value)).toContain('occupation');
  expect(allChoices(await sons.reading(), knife).map(({ value }) => value)).toContain('weapons:espada');

  const { sheets } = await readSheets(sons, `Ficha\n\n${text}`, { [knife.id]: 'story', [age.id]: 'occupation' });
  expect(factsOf(sheets[0].character)).toMatchObject({
    weapons: ['firearm'],
    occupation: 'Soldado',
    notes: 'Armas: faca',
  });
});

describe('a spreadsheet', () => {
  const scores = 'FOR;RES;AGI;INT;CAR';

  test('gives copies and sides, whatever its name column is called', async () => {
    const text = `Quem;Qtd;Lado;${scores}\nCapanga;4;b;5;6;4;2;3\nChefe;1;Rebeldes;5;6;4;2;3`;
    const characters = await charactersIn(sons, text);
    expect(characters.map(({ name, side, copies }) => [name, side, copies])).toEqual([
      ['Capanga', 'B', 4],
      ['Chefe', 'Rebeldes', undefined],
    ]);
  });

  test('takes one answer for a whole column', async () => {
    const text = `Nome;${scores};Extras de metal\nA;5;6;4;2;3;registro\nB;5;6;4;2;3;super salto`;
    expect(await answering(text, 'implants')).toMatchObject([{ implants: ['recorder'] }, { implants: ['super-jump'] }]);
  });

  test('asks about a rule below its rows', async () => {
    const text = `Nome;${scores}\nA;5;6;4;2;3\nB;5;6;4;2;3\nTodos levam uma faca`;
    expect(await problemsIn(sons, text)).toEqual(['4 what-is!']);
  });
});
