import { describe, expect, test } from 'vitest';
import { type Locale, locales } from '#shared/base/words.ts';
import { rulesetOf } from '#shared/rulesets/registry.ts';
import { implantIds } from '#shared/rulesets/sons-of-freedom/implants.ts';
import { weapons } from '#shared/rulesets/sons-of-freedom/weapons.ts';
import { strictLineFor } from '#shared/text/lines.ts';
import { loadCatalogue } from '#shared/text/catalogue.ts';
import { createTranslator, type Translator } from '#shared/text/translator.ts';
import { commonChapter, texts } from '#client/features/rules/common.ts';
import { type Guide, topicsOn } from '#client/ruleset-ui/guide.ts';
import { guide as d6 } from '#client/rulesets/sons-of-freedom/rules/index.ts';
import { guide as d20 } from '#client/rulesets/space-d20/rules/index.ts';
import { forSeeds, randomTable, setups } from '../properties/tables.ts';
import { wildStep } from '../properties/wild.ts';

async function translatorFor(guide: Guide, locale: Locale) {
  const own = await Promise.all([texts, guide.texts].map(async (each) => (await each[locale]()).default));
  return createTranslator(locale, Object.assign(await loadCatalogue(locale), ...own));
}

/** Every term that a screen would offer to explain, in random fights under each house rule with a meddling GM. */
function termsInPlay(ruleset: string, t: Translator) {
  const kinds = new Set<string>();
  for (const setup of setups.filter((each) => each.ruleset === ruleset)) {
    forSeeds(10, setup, (chance) => {
      const table = randomTable(setup, chance);
      for (let step = 0; step < 100; step += 1) {
        wildStep(table, chance);
        for (const { conditions, sheet } of Object.values(table.fight.fighters)) {
          for (const { kind } of [...conditions, ...rulesetOf(ruleset).describe(sheet)]) kinds.add(kind);
        }
      }
      for (const { title, details } of table.log().map((event) => strictLineFor(t, event))) {
        for (const { term } of [title, ...details].flat()) if (term) kinds.add(term.kind);
      }
    });
  }
  return [...kinds];
}

/** Catalogue terms that only ever caption something: no modifier, condition or sheet line has these kinds. */
const captions = ['attacks', 'near', 'far', 'thrown'];

describe.each([
  {
    ruleset: 'sons-of-freedom',
    guide: d6 as Guide,
    rare: [
      'edge',
      'barred',
      'two-attacks',
      'wounded',
      'shocked',
      'point-blank',
      ...implantIds,
      ...Object.keys(weapons),
    ],
  },
  {
    ruleset: 'space-d20',
    guide: d20 as Guide,
    rare: ['surprised', 'reflex-spent', 'opportunity-used', 'opportunity', 'half-level', 'advantage', 'item'],
  },
])('$ruleset', ({ ruleset, guide, rare }) => {
  test.each(locales)('every term in play or in the catalogue has an explanation in %s', async (locale) => {
    const t = await translatorFor(guide, locale);
    const chapters = [...guide.chapters(t), commonChapter(t)];
    const inPlay = termsInPlay(ruleset, t);
    expect(inPlay).toEqual(expect.arrayContaining([...rare, 'custom', 'gm-modifier']));

    const catalogue = (await rulesetOf(ruleset).text[locale]()).default;
    const named = Object.keys(catalogue).flatMap((key) => /^term\.(.+)/.exec(key)?.[1] ?? []);
    const kinds = [...inPlay, ...named.filter((kind) => !captions.includes(kind))];
    const explained = (kind: string) => topicsOn(chapters, { kind }).some(({ statements }) => statements.length > 0);
    expect(kinds.filter((kind) => !explained(kind))).toEqual([]);
  });

  test('the page has every option of the table, with each of its values', async () => {
    const statements = guide
      .chapters(await translatorFor(guide, 'pt-BR'))
      .flatMap(({ topics }) => topics.flatMap((topic) => topic.statements));
    const options = statements.flatMap(({ option }) => option ?? []);
    const shown = Object.fromEntries(options.map(({ id, choices }) => [id, choices.map(({ value }) => value)]));
    expect(shown).toEqual(rulesetOf(ruleset).houseRules);
  });

  test.each(locales)('no number is written into the %s texts', async (locale) => {
    const written = Object.values((await guide.texts[locale]()).default);
    expect(written.filter((text) => /\d/.test(text))).toEqual([]);
  });
});
