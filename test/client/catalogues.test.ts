import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';

const files = ['client', 'server', 'shared'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
);
const load = async (file: string): Promise<Record<string, string>> => (await import(resolve(file))).default;
const pairs = await Promise.all(
  files
    .filter((file) => /pt-BR(\/(?!index)[\w-]+)?\.ts$/.test(file))
    .map(async (file) => ({ file, portuguese: await load(file), english: await load(file.replace('pt-BR', 'en')) })),
);
const keys = pairs.flatMap(({ portuguese }) => Object.keys(portuguese));

/** The values that a message prints. Those that only choose a plural or a phrasing may differ by language. */
function valuesOf(message: string) {
  const ast = JSON.stringify(new IntlMessageFormat(message).getAst());
  return [...new Set([...ast.matchAll(/"type":[1256],"value":"(\w+)"/g)].map(([, name]) => name))].sort();
}

test.each(pairs)('$file and its English twin say the same things', ({ portuguese, english }) => {
  const outline = (catalogue: Record<string, string>) =>
    Object.fromEntries(Object.entries(catalogue).map(([key, message]) => [key, valuesOf(message)]));
  expect(outline(english)).toEqual(outline(portuguese));
});

test('no key has two texts', () => {
  const merged = Object.assign({}, ...pairs.map(({ portuguese }) => portuguese));
  for (const { portuguese } of pairs) expect(merged).toMatchObject(portuguese);
});

test('every key that the source names is defined', () => {
  const source = files.filter((file) => /\.(ts|svelte)$/.test(file)).map((file) => readFileSync(file, 'utf8'));
  const named = [...source.join('\n').matchAll(/\bt(?:\.spans)?\(\s*(?:[^()'`]*\? )?'([\w.-]+)'(?: : '([\w.-]+)')?/g)]
    .flatMap(([, ...found]) => found)
    .filter(Boolean);
  expect(named).toEqual(expect.arrayContaining(['home.title', 'gm.unpause']));
  expect(named.filter((key) => !keys.includes(key))).toEqual([]);
});
