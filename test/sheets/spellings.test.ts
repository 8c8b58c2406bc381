import { describe, expect, test } from 'vitest';
import { schemasOf } from '#shared/rulesets/schemas.ts';
import { charactersIn, kael, problemsIn, sample, sons, space } from './support.ts';

const clean = sample('kael.txt').toString();
const top = 'Nome: Kael\nOcupação: Soldado\n';
const scores = 'FOR 5 RES 6 AGI 4 INT 2 CAR 3\n';
const implants = 'visão melhorada, proteção de aço, super força (pernas)';
const gear = `Implantes: ${implants}\nArmas: pistola\n`;
const header = ['Nome', 'Ocupação', 'FOR', 'RES', 'AGI', 'INT', 'CAR', 'Implantes', 'Armas'];
const row = ['Kael', 'Soldado', 5, 6, 4, 2, 3, implants, 'pistola'];
const quoted = (cells: unknown[]) => cells.map((cell) => `"${cell}"`);
const labelled = (write: (label: string, value: string) => string) =>
  clean.replace(/^(.*?): (.*)$/gm, (_line, label, value) => write(label, value));

describe('Kael is the same sheet', () => {
  test.each(['kael.txt', 'kael.forum.txt', 'kael.excel.csv'])('in %s, with nothing to remark', async (name) => {
    expect(await charactersIn(sons, sample(name))).toEqual([kael]);
    expect(await problemsIn(sons, sample(name))).toEqual([]);
  });

  test.each(
    Object.entries({
      'UTF-8 with a mark and CRLF': Buffer.from(`\ufeff${clean.replaceAll('\n', '\r\n')}`),
      'UTF-16': Buffer.from(`\ufeff${clean}`, 'utf16le'),
      'UTF-16 without a mark': Buffer.from(clean, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${clean}`, 'utf16le').swap16(),
      'Windows-1252 with dashes': Buffer.from(clean.replaceAll(':', ' \x96'), 'latin1'),
      'decomposed accents': clean.normalize('NFD'),
      capitals: clean.toUpperCase().replace('KAEL', 'Kael'),
      'no accents': clean.normalize('NFD').replace(/\p{M}/gu, ''),
      dashes: labelled((label, value) => `${label} - ${value}`),
      'tight dashes': labelled((label, value) => `${label}-${value}`),
      'equals signs': labelled((label, value) => `${label}=${value}`),
      Markdown: labelled((label, value) => `- **${label}:** ${value}`),
      WhatsApp: labelled((label, value) => `*${label}*: _${value}_`),
      emoji: labelled((label, value) => `⚔️ ${label} ➜ ${value} 🔥`),
      'dotted leaders': labelled((label, value) => `${label}........ ${value}`),
      'bold labels alone': labelled((label, value) => `[b]${label}[/b] ${value}`),
      'bracketed labels': labelled((label, value) => `【${label}】 ${value}`),
      'values below their labels': labelled((label, value) => `[b]${label}[/b]\n${value}\n`),
      HTML: labelled((label, value) => `<b>${label}:</b>&nbsp;${value}<br>`).replaceAll('\n', ''),
      'a BBCode table': `[table]${labelled((label, value) => `[tr]\n[td]${label}[/td]\n[td]${value}[/td]\n[/tr]`)}[/table]`,
      'fancy letters': clean.replace('Nome', '𝐍𝐨𝐦𝐞').replace('Carisma', 'ᴄᴀʀɪꜱᴍᴀ'),
      'terminal colours': labelled((label, value) => `\x1b[1;32m${label}:\x1b[0m ${value}`),
      'one line': clean.replaceAll('\n', ' | '),
      'attributes in a row': `${top}Atributos: FOR 5 / RES 6 / AGI 4 / INT 2 / CAR 3\n${gear}`,
      'numbers first': `${top}5 FOR, 6 RES, 4 AGI, 2 INT, 3 CAR\n${gear}`,
      'attributes in brackets': `${top}[FOR 5] [RES 6] [AGI 4] [INT 2] [CAR 3]\n${gear}`,
      'glossed labels': `${top}Força (FOR): 5\nRES.: 6\nAgilidade/AGI: 04\nINT2\nCarisma [3]\n${gear}`,
      'attributes over their values': `${top}FOR RES AGI INT CAR\n 5   6   4   2   3\n${gear}`,
      'a Markdown grid': `${top}| FOR | RES | AGI | INT | CAR |\n|---|---|---|---|---|\n| 5 | 6 | 4 | 2 | 3 |\n${gear}`,
      'the name last': `${scores}${gear}Ocupação: Soldado\nNome: Kael`,
      'region headings': `${top}${scores}IMPLANTES\nOlhos\n- visão melhorada\n\nBraços\n- proteção de aço\nPernas\n- superforça\nTórax: nenhum\nCérebro: -\nArmas\n1x pistola`,
      'regions in words': `${top}${scores}Implantes: visão melhorada (olhos); proteção de aço e super-força nas pernas.\nArma: uma pistola`,
      'regions in one line': `${top}${scores}Implantes: Olhos: visão melhorada, Braços: proteção de aço, Pernas: super força\nArmas: arma de fogo`,
      English:
        'Name: Kael\nOccupation: Soldado\nStrength 5, Resistance 6, Agility 4, Intelligence 2, Charisma 3\nImplants: enhanced vision, steel arms, super strength (legs)\nWeapons: pistol',
      commas: `${header.join()}\n${quoted(row).join()}`,
      'tabs under a title': `Fichas\t\t\n\n\t${header.join('\t')}\n\t\t\n\t${row.join('\t')}\n`,
      'columns lined up with spaces': `${header.join('   ')}\n${row.join('  ')}`,
      'one quoted column': clean.replace(/^.*,.*$/m, '"$&"'),
      'a count of implants': clean.replace('Implantes', 'Implantes (3/5)').replace('pistola', 'Arma de fogo (pistola)'),
      'an Excel separator line': `sep=;\n${quoted(header).join('; ')}\n${quoted(row).join('; ')}`,
      'a Markdown table': `| ${header.join(' | ')} |\n|--|--|\n| ${row.join(' | ')} |`,
      'labels down a column': header.map((label, index) => `${label},"${row[index]}"`).join('\n'),
    }),
  )('with %s', async (_how, input) => {
    expect(await charactersIn(sons, input)).toEqual([kael]);
    expect(await problemsIn(sons, input)).toEqual([]);
  });
});

describe('several characters', () => {
  const both = [kael, { ...kael, name: 'Iris' }];

  test('in one post', async () => {
    expect(await charactersIn(sons, `${clean}\n────────\n${clean.replace('Kael', 'Iris')}`)).toEqual(both);
  });

  test('one in each column', async () => {
    const text = header.map((label, index) => [label, row[index], index ? row[index] : 'Iris'].join(';')).join('\n');
    expect(await charactersIn(sons, text)).toEqual(both);
  });
});

test.each([
  ['Armas: 2 facas', { weapons: [{ kind: 'knife', count: 2 }] }],
  [
    'Armas: faca x2 e três granadas',
    {
      weapons: [
        { kind: 'knife', count: 2 },
        { kind: 'grenade', count: 3 },
      ],
    },
  ],
  [
    'Armas: Punhais (3), TASER',
    {
      weapons: [
        { kind: 'knife', name: 'punhal', count: 3 },
        { kind: 'shock', name: 'taser' },
      ],
    },
  ],
  ['Armas: duas pistolas', { weapons: [{ kind: 'firearm' }, { kind: 'firearm' }] }],
  ['Armas: pistola Glock 17 (12 balas)', { weapons: [{ kind: 'firearm', name: 'pistola Glock 17', count: 12 }] }],
  ['Implantes: super força (braços e pernas)', { implants: ['arm-strength', 'leg-strength'] }],
  ['Pernas: super força (+2 em chutes)', { implants: ['leg-strength'] }],
  ['Ocupação: soldado (+2 RES, AGI -1)', { occupation: 'Soldado', adjustments: { RES: 2, AGI: -1 } }],
])('%s', async (line, sheet) => {
  expect(await charactersIn(sons, `Nome: Kael\n${scores}${line}`)).toMatchObject([{ sheet }]);
});

describe('Space d20', () => {
  const pistol = (proficiency: number) => [{ name: 'pistola', proficiency, damage: '1d8' }];
  const vark = {
    name: 'Vark',
    sheet: schemasOf(space).sheet.parse({
      ...{ species: 'Okro', class: 'assassino', level: 3, hp: 20, attributes: { FOR: 1, DES: 3, CON: 1 } },
      ...{ weapons: pistol(2), armour: { kind: 'light', proficiency: 1 } },
      skills: [
        { name: 'Furtividade', rank: 2 },
        { name: 'Atletismo', rank: 1 },
      ],
    }),
  };
  const start = 'Nome: Vark\nRaça: OKRO | Classe: Assassino | Nv. 3\nFOR +1, DES +3, CON +1\nPV: 20/20\n';

  test('the crew', async () => {
    const zefira = schemasOf(space).sheet.parse({
      ...{ species: 'Zathriano', class: 'engenheiro', level: 2, hp: 16, attributes: { DES: 2, CON: 2 } },
      ...{ weapons: pistol(1), armour: { kind: 'medium' }, skills: [{ name: 'Tecnologia', rank: 2 }] },
    });
    expect(await charactersIn(space, sample('crew.csv'))).toEqual([vark, { name: 'Zéfira', sheet: zefira }]);
  });

  test.each([
    'Arma: Pistola (1D8, +2)\nArmadura: leve (prof. +1)\nPerícias: furtividade (2) e atletismo (1)',
    'Arma: pistola\nDano: 1d8\nProficiência: +2\nArmadura: Armadura Leve\nProficiência: 1\nPerícias\n• Furtividade: 2\n• Atletismo - nível 1',
    'Weapons: pistola, damage 1d8, proficiency +2\nArmor: light, proficiency 1\nSkills: Furtividade 2; Atletismo 1',
    'Arma | Dano | Prof.\npistola | 1d8 | 2\nArmadura: leve\nProf. armadura: 1\nPerícias: Furtividade 2, Atletismo 1',
  ])('Vark as a post: %j', async (rest) => {
    expect(await charactersIn(space, start + rest)).toEqual([vark]);
    expect(await problemsIn(space, start + rest)).toEqual([]);
  });

  test.each([
    [
      'Vantagens: Anfíbio (+2 em jogadas para nadar), Veloz (+5 m)',
      { advantages: [{ name: 'Anfíbio', bonus: 2, tests: ['nadar'] }, { speed: 5 }] },
    ],
    [
      'Itens: Seringa (ação livre, cura 1d6 + 2, 2 usos)',
      { abilities: [{ kind: 'item', cost: 'free', healing: '1d6+2', uses: 2 }] },
    ],
    ['Habilidades: Raio: 2d6 de dano', { abilities: [{ name: 'Raio', kind: 'ability', damage: '2d6' }] }],
    [
      'Atributos\nSabedoria: 2\nSorte: -1',
      {
        extraAttributes: [
          { name: 'Sabedoria', value: 2 },
          { name: 'Sorte', value: -1 },
        ],
      },
    ],
    ['Vantagens: Anfíbio: +2 em nadar, mergulhar', { advantages: [{ tests: ['nadar', 'mergulhar'] }] }],
    ['Iniciativa -1', { initiativeBonus: -1 }],
    ['Iniciativa: –2', { initiativeBonus: -2 }],
  ])('%j', async (line, sheet) => {
    expect(await charactersIn(space, start + line)).toMatchObject([{ sheet }]);
  });
});
