import { expect, test } from 'vitest';
import { rulesetOf } from '#shared/rulesets/registry.ts';
import { allProblems, readSheets } from '#shared/sheets/read.ts';
import { factsOf, sample } from './support.ts';

const posts = JSON.parse(sample('posts.json').toString());

test.each(posts)('$name', async ({ ruleset, text, expect: expected, orAsks }) => {
  const read = await readSheets(rulesetOf(ruleset), text);
  const blocking = allProblems(read).filter((problem) => problem.blocking);
  if (orAsks && blocking.length > 0) return expect(blocking.filter(({ question }) => !question)).toEqual([]);
  expect(blocking).toEqual([]);
  expect(read.sheets.map(({ character }) => factsOf(character))).toMatchObject([expected]);
});
