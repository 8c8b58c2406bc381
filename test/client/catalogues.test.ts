import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { locales } from '#shared/base/words.ts';
import { seededRandom } from '#shared/dice/seeded.ts';
import { rulesets } from '#shared/rulesets/registry.ts';
import en from '#shared/text/en/index.ts';
import { createTranslator } from '#shared/text/translator.ts';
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

/** Values for a message that take each of its branches, among others. */
function samplesFor(message: string) {
  const names = [...message.matchAll(/\{(\w+)(?:, (\w+))?/g)];
  const labels = [...message.matchAll(/(\w+) ?\{/g)].map(([, label]) => label);
  const random = seededRandom(1);
  const anyOf = <T>(values: T[]) => values[Math.floor(random() * values.length)];
  const isNumber = (name: string) => names.some(([, other, kind]) => other === name && kind && kind !== 'select');
  const valueFor = (name: string) =>
    isNumber(name)
      ? anyOf([0, 1, 2, -1, 1.5, 12_345, 1e6, 1.7e12])
      : anyOf([...labels, '', '<b>{x}</b> #', 'constructor', 0, 1234, false, undefined]);
  return Array.from({ length: names.length > 0 ? 60 : 1 }, () =>
    Object.fromEntries(names.map(([, name]) => [name, valueFor(name)])),
  );
}

test.each(pairs)('$file and its twin read as a whole ICU implementation reads them', ({ portuguese, english }) => {
  const b = (parts: unknown[]) => ({ text: parts.join(''), strong: true });
  for (const locale of locales) {
    const catalogue = { 'pt-BR': portuguese, en: english }[locale];
    const t = createTranslator<string>(locale, catalogue);
    for (const [key, message] of Object.entries(catalogue)) {
      const reference = new IntlMessageFormat(message, locale);
      const samples = samplesFor(message);
      const expected = samples.map((values) =>
        [reference.format<object>({ ...values, b })]
          .flat()
          .map((part) => (typeof part === 'string' ? { text: part } : part)),
      );
      expect(
        samples.map((values) => t.spans(key, values)),
        key,
      ).toEqual(expected);
    }
  }
});

test.each([
  ['{name} falls', 'No value for {name}'],
  ['{count, number, percent}', 'No format'],
  ['{count, plural, other {# more}', 'left open'],
])('“%s” is an error, and no wrong sentence', (message, error) => {
  expect(() => createTranslator<string>('en', { message })('message', { count: 1 })).toThrow(error);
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
