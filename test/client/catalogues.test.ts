import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { locales } from '#shared/base/words.ts';
import { rulesets } from '#shared/rulesets/registry.ts';
import en from '#shared/text/en/index.ts';
import ptBR from '#shared/text/pt-BR/index.ts';

const files = ['client', 'server', 'shared'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
);
const load = async (file: string): Promise<Record<string, string>> => (await import(resolve(file))).default;
const pairs = await Promise.all(
  files
    .filter((file) => /pt-BR(\/(?!index)[\w-]+)?\.ts$/.test(file))
    .map(async (file) => ({ file, portuguese: await load(file), english: await load(file.replace('pt-BR', 'en')) })),
);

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

describe.each(locales)('%s', (locale) => {
  test('no two catalogues use the same key', async () => {
    const own = await Promise.all(rulesets.map(async ({ text }) => (await text[locale]()).default));
    const keys = [{ en, 'pt-BR': ptBR }[locale], ...own].flatMap((catalogue) => Object.keys(catalogue));
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });
});
