import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import { schemasOf } from '#shared/rulesets/schemas.ts';
import { forumPost } from '#shared/sheets/forum-post.ts';
import { sheetsJson } from '#shared/sheets/json.ts';
import { choiceText, problemText } from '#shared/sheets/problems.ts';
import { allProblems, readSheets } from '#shared/sheets/read.ts';
import english from '#shared/sheets/text/en.ts';
import portuguese from '#shared/sheets/text/pt-BR.ts';
import { loadCatalogue } from '#shared/text/catalogue.ts';
import { createTranslator } from '#shared/text/translator.ts';
import { sample, sons, space } from './support.ts';

const translators = [
  createTranslator('en', { ...(await loadCatalogue('en')), ...english }),
  createTranslator('pt-BR', { ...(await loadCatalogue('pt-BR')), ...portuguese }),
];

/** Either valid characters or a reason, and every reason can be put into words. */
async function expectAnswerOrRefusal(rules: Ruleset, input: string | Uint8Array) {
  const read = await readSheets(rules, input);
  const problems = allProblems(read);
  expect(read.sheets.length > 0 || problems.some(({ blocking }) => blocking)).toBe(true);
  for (const { character, problems } of read.sheets) {
    expect(character === undefined).toBe(problems.some(({ blocking }) => blocking));
    if (character) expect(schemasOf(rules).sheet.parse(character.sheet)).toEqual(character.sheet);
  }
  for (const t of translators) {
    for (const problem of problems.slice(0, 20)) {
      expect(problemText(t, problem)).not.toBe('');
      for (const choice of problem.question?.choices ?? []) choiceText(t, choice);
    }
  }
}

test.each([sons, space])('$id: mangled sheets and random bytes', async (rules) => {
  const fighters = (await rules.examples()).readyMade('pt-BR');
  const texts = [
    ...['kael.txt', 'kael.forum.txt', 'crew.csv'].map((name) => sample(name).toString()),
    ...(await Promise.all(fighters.map((fighter) => forumPost(rules, fighter, 'pt-BR')))),
    sheetsJson(rules, fighters.slice(0, 1)),
  ];
  const scrap = fc.oneof(
    fc.constantFrom(...'\n\t,;|:"()[]-9', '__proto__', 'constructor', 'Nome'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(600), fc.nat(12), scrap), { maxLength: 8 });
  const mangled = fc
    .tuple(fc.constantFrom(...texts), edits)
    .map(([text, edits]) =>
      edits.reduce((sofar, [at, cut, put]) => sofar.slice(0, at) + put + sofar.slice(at + cut), text),
    );
  const inputs = fc.oneof(
    { arbitrary: mangled, weight: 9 },
    { arbitrary: fc.uint8Array({ maxLength: 200 }), weight: 1 },
  );
  await fc.assert(
    fc.asyncProperty(inputs, (input) => expectAnswerOrRefusal(rules, input)),
    { seed: 5, numRuns: 1000 },
  );
});

test.each([
  ' ',
  '\n',
  '"',
  '\\"',
  '(',
  '[b',
  ',',
  '\t',
  '.',
  '1',
  'a',
  'FOR ',
  'FOR 1 ',
  'Nome: a\n',
  'faca, ',
  '1d6+',
  '• ',
  '~',
  'alcance ',
  '1 m/',
  'área 1, ',
])('a flood of %j comes to an end', async (unit) => {
  const flood = unit.repeat(19_000 / unit.length);
  for (const rules of [sons, space]) {
    for (const start of ['', 'Armas: x (', 'Nome;Armas\nKael;', 'Arma: x\nAlcance: '])
      await expectAnswerOrRefusal(rules, `${start}${flood}\n`);
  }
});
