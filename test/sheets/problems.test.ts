import { expect, test } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import { sheetsJson } from '#shared/sheets/json.ts';
import { problemText } from '#shared/sheets/problems.ts';
import { allProblems, readSheets } from '#shared/sheets/read.ts';
import portuguese from '#shared/sheets/text/pt-BR.ts';
import { createTranslator } from '#shared/text/translator.ts';
import { kael, problemsIn, sample, sons, space } from './support.ts';

const iris = 'Nome: Iris\nFOR 4, RES 5, AGI 5, INT 3, CAR 3\n';
const vark = 'Nome: Vark\nFOR 1 DES 3 CON 1 PV 20 NV 3\n';
const json = sheetsJson(sons, [kael]);

test('super força with no region is a question, and its answer settles the sheet', async () => {
  const asked = await readSheets(sons, sample('ambiguous.txt'));
  expect(asked.sheets[0]?.character).toBeUndefined();
  const t = createTranslator('pt-BR', portuguese);
  expect(allProblems(asked).map((each) => problemText(t, each))).toEqual([
    'Linha 3: “super força” é nos braços ou nas pernas?',
  ]);

  const id = allProblems(asked)[0]?.question?.id ?? '';
  const answered = await readSheets(sons, sample('ambiguous.txt'), { [id]: 'leg-strength' });
  expect(answered.sheets[0]?.character?.sheet).toMatchObject({ implants: ['leg-strength'] });
});

test.each([
  [`${iris}Idade: 27\nHistória: Nasceu longe.\nArmas sempre foram sua paixão.`, []],
  [`${iris}Olhos: castanhos`, []],
  [`${iris}Raça: humana`, ['3 left-out']],
  [`${iris}Implantes: asas`, ['3 unknown-implant!']],
  [`${iris}Olhos: super salto`, ['3 wrong-region!']],
  [`${iris}Armas: arma branca`, ['3 unknown-weapon!']],
  [`${iris}Armas: pistola (12)`, ['3 unread-detail!']],
  [iris.replace('FOR 4', 'FOR -4'), ['2 which-sign!']],
  ['Jogador;Idade;Nome;FOR;RES;AGI;INT;CAR\n;;Iris;4;5;5;3;3\nAtualizado em;12/03', ['3 left-out']],
  [`${iris}Força: 6`, ['3 twice!']],
  [iris.replace('FOR 4', 'FOR 4,5'), ['2 bad-number!']],
  [iris.replace('FOR 4', 'FOR 6 (+2)'), ['2 which-total!']],
  [iris.replace('FOR 4', ''), ['1 missing!']],
  [iris.replace('Nome: ', ''), ['1 left-out', '2 no-name!']],
  [iris.replace('Iris', 'I'.repeat(61)), ['1 too-long!']],
  [vark, ['1 few-fields!', '2 bad-number!']],
  ['Nome,FOR,RES,AGI,INT,CAR,Armas\n\nIris,4,5,5,3,3,faca,pistola', ['3 extra-cells!']],
  ['Nome,FOR,RES,AGI,INT,CAR,Idade\n"Iris\nLima",4,5,5,3,3,\nKael,x,6,4,2,3,27', ['4 bad-number!']],
  ['Nome,FOR,RES,AGI,INT,CAR\n"Iris,4,5,5,3,3', ['2 open-quote!', '2 left-out']],
  ['Ocupa\ufffd\ufffdo: Soldado', ['1 garbled!']],
  ['', ['- no-sheet!']],
  ['PK\x03\x04\0\0', ['- not-text!']],
  [json.replace('"version": 1', '"version": 2'), ['- newer!']],
  [json.replace(sons.id, space.id), ['- other-ruleset!']],
  [json.replace('"FOR": 5', '"FOR": "cinco"'), ['8 bad-field!']],
  [json.replace('"occupation"', '"job"'), ['8 left-out']],
  ['{"name": "Kael"}', ['- foreign-json!']],
])('Sons of Freedom names what it cannot take, %#', async (text, problems) => {
  expect(await problemsIn(sons, text)).toEqual(problems);
});

test.each([
  ['Armas: pistola', '3 no-damage!'],
  ['Arma: pistola\nDano: muito', '3 bad-dice!'],
  ['Iniciativa-1', '3 which-sign!'],
  ['Dano: 1d8', '3 whose-value!'],
  ['Perícias: Atletismo +2', '3 no-rank!'],
  ['Armadura: couro', '3 unknown-armour!'],
  ['Armadura: leve +1', '3 armour-number!'],
  ['Itens: Seringa (1d6)', '3 which-dice!'],
])('Space d20 asks about %j', async (line, problem) => {
  expect(await problemsIn(space, vark + line)).toEqual([problem]);
});

test('the size limit counts bytes', async () => {
  const padding = `${'é'.repeat(1000)}\n`.repeat(600);
  expect(padding.length).toBeLessThan(limits.sheetImportBytes);
  expect(await problemsIn(sons, iris + padding)).toEqual(['- too-big!']);
});
