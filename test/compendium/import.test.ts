import { describe, expect, test } from 'vitest';
import { locales } from '#shared/base/words.ts';
import { readCompendium } from '#shared/compendium/compendium.ts';
import { sheetFlags } from '#shared/compendium/house.ts';
import { implantBonusNames } from '#shared/rulesets/sons-of-freedom/implants.ts';
import { forumPost } from '#shared/sheets/forum-post.ts';
import { sheetsJson } from '#shared/sheets/json.ts';
import { readEntry } from '#shared/sheets/library.ts';
import { allProblems, readSheets } from '#shared/sheets/read.ts';
import { kael, sample } from '../sheets/support.ts';
import { fileOf, sons, sonsCompendium, space, spaceCompendium } from './support.ts';

const compendiumOf = (rules) => (rules === sons ? sonsCompendium : spaceCompendium);

/** Each question is answered with the next of the `choices`, and none may be left. */
async function characterIn(rules, text: string, ...choices: string[]) {
  const asked = allProblems(await readSheets(rules, text, {}, compendiumOf(rules)));
  expect(asked.map(({ key }) => key)).toHaveLength(choices.length);
  const answers = Object.fromEntries(asked.map(({ question }, index) => [question?.id, choices[index]]));
  return (await readSheets(rules, text, answers, compendiumOf(rules))).sheets[0].character;
}

const scores = '[b]Nome:[/b] Rex\nFOR 4 | RES 4 | AGI 4 | INT 4 | CAR 4\n';
const rex = `${scores}Ocupação: LEÃO DE CHACARA
[b]Implantes[/b]
[list][*]Garras de Titânio (+3 no soco)
[*]registro, lâmina e escudo[/list]
Inventário: corda, 3 dardos, faca e chicote neural`;

const nix = `Nome: Nix
Espécie: okro
Classe: Xamã
Nível: 1
Força: 1
Destreza: 1
Constituição: 1
Sorte: 2
PV: 10
Perícias: jogatina 2
Armas: Cuspidor de Plasma (proficiência +1)
Habilidades: pulso
Inventário: casco de quitina, gel verde x3, corda`;

describe('Sons of Freedom', () => {
  test('house words stand among the book’s, in any case and number', async () => {
    const { sheet } = await characterIn(sons, rex);
    expect(sheet).toMatchObject({
      occupation: 'Leão de chácara',
      adjustments: { FOR: 2, CAR: -1 },
      implants: ['recorder'],
      houseImplants: [
        { name: 'Garras de titânio', armAttack: 3 },
        { name: 'Lâmina e escudo', bulletproof: true },
      ],
      weapons: [
        { kind: 'custom', name: 'Dardo', count: 3 },
        { kind: 'knife' },
        { name: 'Chicote neural', effects: { attack: 5 } },
      ],
      belongings: [{ name: 'corda' }],
    });
    expect(sheetFlags(sons, sheet, sonsCompendium)).toEqual([]);
  });

  test.each([
    ['Braços: garras de titânio', []],
    ['Implantes: garas de titanio', ['Garras de titânio']],
    ['Implantes: garras de titânio (+9 no soco)', ['without-it']],
  ])('%s', async (line, answers) => {
    expect((await characterIn(sons, scores + line, ...answers)).sheet).toMatchObject({
      houseImplants: [{ armAttack: 3 }],
    });
  });

  test('numbers that seem to hold the occupation are a question', async () => {
    const text = 'Nome: Rex\nOcupação: Leão de chácara\nFOR 6 | RES 4 | AGI 4 | INT 4 | CAR 3';
    expect((await characterIn(sons, text, 'included')).sheet).toMatchObject({ attributes: { FOR: 4, CAR: 4 } });
  });

  test('without the compendium its words are questions, and with it the book’s read as before', async () => {
    expect((await readSheets(sons, rex)).sheets[0].character).toBeUndefined();
    expect((await readSheets(sons, sample('kael.txt'), {}, sonsCompendium)).sheets[0].character).toEqual(kael);
  });
});

describe('Space d20', () => {
  test('a name alone brings all that the compendium says', async () => {
    const { sheet } = await characterIn(space, nix, 'not-included', 'not-included');
    expect(sheet).toMatchObject({
      species: 'Okro',
      hp: 16,
      attributes: { DES: 3 },
      extraAttributes: [{ name: 'Sorte', value: 3 }],
      skills: [
        { name: 'Jogatina', rank: 2, attribute: 'Sorte' },
        { name: 'Natação', rank: 3, attribute: 'FOR' },
      ],
      advantages: [{ name: 'Anfíbio', bonus: 7 }],
      weapons: [{ name: 'Cuspidor de plasma', proficiency: 1, damage: '2d6', range: 30 }],
      armour: { kind: 'heavy', value: 4, name: 'Casco de quitina' },
      abilities: [
        { name: 'Pulso', attack: true, damage: '1d8' },
        { name: 'Gel verde', kind: 'item', healing: '1d6', uses: 3 },
      ],
      belongings: [{ name: 'corda' }],
    });
    expect(sheetFlags(space, sheet, spaceCompendium)).toEqual([]);
  });

  test('bonuses that are included already are not added again', async () => {
    const { sheet } = await characterIn(space, nix, 'included', 'included');
    expect(sheet).toMatchObject({ hp: 10, attributes: { DES: 1 }, extraAttributes: [{ value: 2 }] });
    expect(sheet.skills[1]).toMatchObject({ name: 'Natação', rank: 3 });
    expect(sheetFlags(space, sheet, spaceCompendium)).toEqual([]);
  });
});

test('odd names in a compendium do not upset the reading of a post', async () => {
  const names = ['(', '!!!', '1', '"', 'a, b', 'Força', 'e', 'x', '\\', 'Nome', 'x2'];
  const kinds = [{ kind: 'attribute' }, { kind: 'weapon', damage: '1d4' }, { kind: 'item' }, { kind: 'species' }];
  const odd = readCompendium(space, fileOf(names.flatMap((name) => kinds.map((kind) => ({ ...kind, name })))));
  const post =
    'Nome: A\nForça 1\nDES 1\nCON 1\nPV 5\nNível 1\nArmas: "a, b", faca (1d4) e espada (1d6)\nItens: corda x2';
  expect((await readSheets(space, post, {}, odd)).sheets[0].character).toMatchObject({
    name: 'A',
    sheet: {
      attributes: { FOR: 1 },
      weapons: [{ name: 'a, b', damage: '1d4' }, { name: 'faca' }, { name: 'espada' }],
      belongings: [{ name: 'corda', count: 2 }],
    },
  });
});

describe.each(['Ferro, fogo e fúria', 'Lança | Mk II', 'Sol; lua', 'Corta\\Fura', 'Garra \\', 'Norte\\nova, (v2)'])(
  'the house name %s needs no quotes',
  (name) => {
    test('in Space d20', async () => {
      const entries = [{ kind: 'weapon', damage: '1d12' }, { kind: 'item' }, { kind: 'species' }, { kind: 'skill' }];
      const house = readCompendium(space, fileOf(entries.map((each) => ({ ...each, name }))));
      const post = `Nome: A\nEspécie: ${name}\nForça 1\nDES 1\nCON 1\nPV 5\nNível 1\nPerícias: ${name} 2
Armas: faca (1d4), ${name.toUpperCase()} (proficiência +1), espada (1d6)\nHabilidades: ${name} x2`;
      const read = await readSheets(space, post, {}, house);
      expect(allProblems(read)).toEqual([]);
      expect(read.sheets[0].character?.sheet).toMatchObject({
        species: name,
        skills: [{ name, rank: 2 }],
        weapons: [{ name: 'faca' }, { name, damage: '1d12', proficiency: 1 }, { name: 'espada' }],
        abilities: [{ name, uses: 2 }],
      });
    });

    test('in Sons of Freedom', async () => {
      const entries = [{ kind: 'occupation' }, { kind: 'implant', region: 'arms', armAttack: 1 }];
      const house = readCompendium(sons, fileOf(entries.map((each) => ({ ...each, name }))));
      const post = `${scores}Ocupação: ${name}\nImplantes: registro, ${name.replace(', ', ',')}\nHistória: ama ${name} demais`;
      expect((await readSheets(sons, post, {}, house)).sheets[0].character?.sheet).toMatchObject({
        occupation: name,
        implants: ['recorder'],
        houseImplants: [{ name }],
        notes: expect.stringContaining(`ama ${name} demais`),
      });
    });
  },
);

const everyEffect = Object.fromEntries(implantBonusNames.map((bonus, index) => [bonus, index - 4 || 9]));
const odd = ['Pistola; "X", v2 (braços)', 'Reflexos', 'Olhos'].map((name) => ({
  name,
  region: 'legs',
  ...everyEffect,
}));

describe.each([
  [sons, () => characterIn(sons, rex)],
  [sons, async () => ({ ...kael, sheet: { ...kael.sheet, houseImplants: odd } })],
  [space, () => characterIn(space, nix, 'not-included', 'not-included')],
])('a sheet with house content, %#', (rules, make) => {
  test.each(locales)('comes back from its post in %s, with the compendium or without', async (locale) => {
    const character = await make();
    const post = await forumPost(rules, character, locale);
    for (const compendium of [undefined, compendiumOf(rules)]) {
      const read = await readSheets(rules, post, {}, compendium);
      expect([allProblems(read), read.sheets[0].character], post).toEqual([[], character]);
    }
  });

  test('comes back from JSON and from the library', async () => {
    const character = await make();
    expect((await readSheets(rules, sheetsJson(rules, [character]))).sheets[0]).toMatchObject({
      character,
      problems: [],
    });
    const kept = readEntry({ version: 1, ruleset: rules.id, shelf: 'characters', name: 'A', fighters: [character] });
    expect(kept?.fighters[0].sheet).toEqual(character.sheet);
  });
});
