import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { charactersIn, factsOf, problemsIn, sample, space } from './support.ts';

const dock = sample('dock.xlsx');

function withWorksheet(change: (xml: string) => string) {
  const files = unzipSync(dock);
  const name = 'xl/worksheets/sheet1.xml';
  return zipSync({ ...files, [name]: strToU8(change(strFromU8(files[name]))) });
}

test('a workbook is read with its formulas’ results, its rich text and its cells of several lines', async () => {
  const characters = await charactersIn(space, dock);
  expect(characters).toMatchObject([
    { name: 'Vigia', side: 'B', copies: 3 },
    { name: 'Zéfira', side: 'A' },
  ]);
  expect(characters.map(factsOf)).toMatchObject([
    { hp: 8, weapons: [['1d4+FOR', 1]], skills: [{ name: 'Iniciativa', rank: 1 }], initiativeBonus: 0 },
    {
      attributes: { FOR: -1 },
      weapons: [
        ['1d8', 0],
        ['1d4', 0],
      ],
    },
  ]);
});

test.each([
  ['cut short', dock.subarray(0, 2000), 'not-text'],
  ['another kind of archive', zipSync({ 'word/document.xml': strToU8('<p/>') }), 'not-text'],
  ['a few bytes that unpack to many', withWorksheet((xml) => xml + ' '.repeat(20_000_000)), 'too-big'],
  ['a cell in the far corner', withWorksheet((xml) => xml.replace('r="I5"', 'r="XFD1048576"')), 'too-big'],
])('one that is %s is refused', async (_what, bytes, key) => {
  expect(await problemsIn(space, bytes)).toEqual([`- ${key}!`]);
});
