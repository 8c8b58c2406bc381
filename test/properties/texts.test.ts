import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rulesets } from '#shared/rulesets/registry.ts';
import { locales } from '#shared/text/catalogue.ts';
import en from '#shared/text/en/index.ts';
import ptBR from '#shared/text/pt-BR/index.ts';
import { loadCatalogue } from '#shared/text/translator.ts';

const shared = new URL('../../shared/', import.meta.url);
const source = readdirSync(shared, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => readFileSync(new URL(file.replaceAll('\\', '/'), shared), 'utf8'))
  .join('\n');

/** The literal first argument of each refusal, or both branches when it is a choice. */
const refusedInSource = [...source.matchAll(/\brefus(?:e|al)\((?:[^()?]*\? )?'([\w-]+)'(?: : '([\w-]+)')?/g)]
  .flatMap(([, ...codes]) => codes)
  .filter(Boolean);

/** Reasons that options carry, which are refused with later. */
const barring = [
  ...['no-target', 'none-left', 'already-acted', 'nobody-to-wait-for', 'narration-required', 'aim-required'],
  ...['barred', 'near-only', 'already-attacked', 'no-standard-action', 'no-metres', 'movement-spent'],
  ...['not-a-whole-turn', 'no-reflex-left', 'still-surprised', 'opportunity-used'],
];

describe.each(locales)('%s', (locale) => {
  test('every refusal code has a text', async () => {
    const catalogue = await loadCatalogue(locale);
    expect(refusedInSource).toEqual(expect.arrayContaining(['gm-only', 'not-your-turn', 'too-far']));
    expect([...refusedInSource, ...barring].filter((code) => !catalogue[`refusal.${code}`])).toEqual([]);
  });

  test('no two catalogues use the same key', async () => {
    const own = await Promise.all(rulesets.map(async ({ text }) => (await text[locale]()).default));
    const keys = [{ en, 'pt-BR': ptBR }[locale], ...own].flatMap((catalogue) => Object.keys(catalogue));
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });
});
