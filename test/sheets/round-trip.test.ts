import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { name as nameSchema } from '#shared/base/fields.ts';
import { locales } from '#shared/base/words.ts';
import { rollClasses } from '#shared/encounter/conditions.ts';
import type { Character } from '#shared/encounter/model.ts';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import { schemasOf } from '#shared/rulesets/schemas.ts';
import { implantIds } from '#shared/rulesets/sons-of-freedom/implants.ts';
import { weaponKinds } from '#shared/rulesets/sons-of-freedom/weapons.ts';
import { armourKinds, costs } from '#shared/rulesets/space-d20/sheet.ts';
import { forumPost } from '#shared/sheets/forum-post.ts';
import { sheetsJson } from '#shared/sheets/json.ts';
import { readSheets } from '#shared/sheets/read.ts';
import { kael, sons, space } from './support.ts';

const awkward = fc.constantFrom(
  ...[
    'Nome',
    'FOR',
    'Nível',
    'pistola',
    'Faca',
    'katana',
    'SOLDADO',
    'nenhum',
    'item',
    'dano',
    'e',
    'x2',
    '2',
    '1d6',
    'Zé',
    'XP',
    'R$ 5',
    '(Força)',
  ],
  ...[
    '[b]',
    '[/list]',
    '[*]',
    '<br>',
    '&amp;',
    '"',
    '\\',
    ',',
    ';',
    ':',
    '|',
    '(',
    ')',
    '**',
    ' ',
    '  ',
    '-',
    '8)',
    '🔥',
    '\u200b',
    '\ufffd',
  ],
);
const name = fc
  .oneof(fc.string({ unit: awkward, maxLength: 5 }), fc.string({ unit: 'binary', maxLength: 20 }), awkward)
  .filter((text) => nameSchema.safeParse(text).success);
const word = fc.oneof(name, fc.constant(''));
const between = (min: number, max: number) => fc.integer({ min, max });
const bonus = between(-99, 99);
const list = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 3 });
const some = (fields: Record<string, fc.Arbitrary<unknown>>, ...requiredKeys: string[]) =>
  fc.record(fields, { requiredKeys });
const each = (keys: string, value: fc.Arbitrary<unknown>) =>
  Object.fromEntries(keys.split(' ').map((key) => [key, value]));
const dice = fc.constantFrom(
  '1d8',
  '2d6+1',
  '5',
  '-1',
  'd20+4>=15',
  '1D6 + 2',
  '4d6kh3',
  '(1d4+1)*2',
  '1d6 [fogo, frio]',
  '1d6 # a: b',
);

const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });
const kit = {
  belongings: maybe(fc.array(some({ name, count: between(1, 9999) }, 'name'), { minLength: 1, maxLength: 3 })),
  ...each('money experience', maybe(between(0, 1e9))),
};

const scores = some(each('FOR RES AGI INT CAR', bonus));
const effects = some({
  ...each('attack dodge soak', bonus),
  ...each('wounds shocks nearOnly throwable armPowered stoppable pointBlank spent', fc.boolean()),
});
const sonsSheet = fc.record({
  ...kit,
  ...{ occupation: word, attributes: scores, adjustments: scores, implants: list(fc.constantFrom(...implantIds)) },
  weapons: list(some({ kind: fc.constantFrom(...weaponKinds), name: word, count: between(0, 9999), effects }, 'kind')),
});

const modifiers = list(fc.record({ on: fc.constantFrom(...rollClasses, 'any'), value: bonus }));
const condition = some({ name, modifiers, damagePerTurn: bonus, turns: between(1, 99) }, 'name');
const reach = { range: fc.oneof(fc.constant('melee'), between(1, 9999)), blast: between(1, 99) };
const ability = {
  ...reach,
  attack: fc.boolean(),
  name,
  kind: fc.constantFrom('ability', 'item'),
  cost: fc.constantFrom(...costs),
  uses: between(0, 9999),
};
const spaceSheet = fc.record({
  ...kit,
  ...{ species: word, class: word, level: between(0, 99), speed: between(0, 999), hp: between(0, 9999) },
  ...{ initiativeBonus: bonus, attributes: some(each('FOR DES CON', bonus)) },
  extraAttributes: list(fc.record({ name, value: bonus })),
  skills: list(
    some(
      { name, rank: between(0, 99), attribute: fc.oneof(name, fc.constantFrom('FOR', 'DES', 'CON')) },
      'name',
      'rank',
    ),
  ),
  advantages: list(some({ name, bonus, tests: list(name), speed: bonus }, 'name')),
  weapons: list(some({ name, proficiency: bonus, damage: dice, ...reach }, 'name', 'damage')),
  armour: some({ kind: fc.constantFrom(...armourKinds), proficiency: bonus, value: between(0, 99) }),
  abilities: list(some({ ...ability, ...each('roll damage healing', dice), condition }, 'name')),
});

async function expectBack(rules: Ruleset, text: string, character: Character) {
  const { sheets, problems } = await readSheets(rules, Buffer.from(text));
  expect([...problems, ...sheets.flatMap((sheet) => sheet.problems)], text).toEqual([]);
  expect(
    sheets.map((sheet) => sheet.character),
    text,
  ).toEqual([character]);
}

describe.each([
  { rules: sons, sheet: sonsSheet },
  { rules: space, sheet: spaceSheet },
])('$rules.id', ({ rules, sheet }) => {
  test('any valid sheet comes back unchanged from both exports', async () => {
    const colours = fc.constantFrom(undefined, '#4fd1e8', '#123456', '#FF7D6E');
    const property = fc.asyncProperty(
      name,
      colours,
      sheet,
      fc.constantFrom(...locales),
      async (name, colour, sheet, locale) => {
        const character = { name: name.trim(), colour, sheet: schemasOf(rules).sheet.parse(sheet) };
        await expectBack(rules, sheetsJson(rules, [character]), character);
        await expectBack(rules, await forumPost(rules, character, locale), character);
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 120 });
  });

  test.each(locales)('the ready-made fighters need no quotes in %s', async (locale) => {
    for (const { name, sheet } of (await rules.examples()).readyMade(locale)) {
      const post = await forumPost(rules, { name, sheet }, locale);
      expect(post).not.toContain('"');
      await expectBack(rules, post, { name, sheet });
    }
  });
});

test('a name cannot add tags or smileys to the post', async () => {
  const post = await forumPost(sons, { ...kael, name: '[url=x]Kael[/url] :)' }, 'pt-BR');
  expect(post).not.toMatch(/\[\/?url|:\)/);
  expect(post.replaceAll('\u200b', '')).toContain('[url=x]Kael[/url] :)');
});

test('a post quotes only what would read as something else', async () => {
  const sheet = schemasOf(space).sheet.parse({
    ...{ class: 'Caçador de recompensas', hp: 9, weapons: [{ name: 'AK-47', damage: '2d6+DES' }] },
    skills: [
      { name: 'Nível', rank: 1 },
      { name: 'Iniciativa', rank: 2 },
    ],
  });
  const post = await forumPost(space, { name: 'Dr. Silva Jr.', sheet }, 'pt-BR');
  expect(post.match(/".*?"/g)).toEqual(['"Nível"']);
  await expectBack(space, post, { name: 'Dr. Silva Jr.', sheet });
});

test('a story comes back as it was, whatever it holds', async () => {
  const line = fc.oneof(
    fc.string({ unit: awkward, maxLength: 6 }),
    fc.constantFrom('Força: 9', '[/quote]', 'Nome: Outro', '~x~ *y*', '', '---'),
  );
  const stories = fc.array(line, { maxLength: 6 }).map((lines) =>
    lines
      .join('\n')
      .replace(/[\u200b\ufffd]/g, '')
      .trim(),
  );
  const property = fc.asyncProperty(stories.filter(Boolean), async (notes) => {
    const character = { ...kael, sheet: { ...kael.sheet, notes } };
    await expectBack(sons, await forumPost(sons, character, 'pt-BR'), character);
  });
  await fc.assert(property, { seed: 5, numRuns: 200 });
});
