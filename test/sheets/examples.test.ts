import { describe, expect, test } from 'vitest';
import { sheetFlags } from '#shared/compendium/house.ts';
import { locales } from '#shared/base/words.ts';
import { rulesets } from '#shared/rulesets/registry.ts';
import { schemasOf } from '#shared/rulesets/schemas.ts';
import { newTable } from '#shared/table/commands/schemas.ts';
import { kael, sons, space } from './support.ts';

describe.each(rulesets.flatMap((rules) => locales.map((locale) => ({ rules, locale }))))(
  '$rules.id in $locale',
  ({ rules, locale }) => {
    test('the ready-made fighters are valid and draw no warning', async () => {
      const fighters = (await rules.examples()).readyMade(locale);
      expect(fighters).toHaveLength(6);
      for (const { sheet } of fighters) {
        expect(schemasOf(rules).sheet.parse(sheet)).toEqual(sheet);
        expect(sheetFlags(rules, sheet)).toEqual([]);
      }
    });

    test('the example table has two sides and two fighters to claim', async () => {
      const { fighters = [] } = newTable.parse({ ...(await rules.examples()).exampleTable(locale), ruleset: rules.id });
      expect(new Set(fighters.map(({ side }) => side))).toEqual(new Set(['A', 'B']));
      expect(fighters.filter(({ claimable }) => claimable)).toHaveLength(2);
    });
  },
);

test.each([
  [sons, { ...kael.sheet, adjustments: { RES: 20 } }, ['big-adjustment']],
  [sons, { ...kael.sheet, adjustments: { FOR: 3, RES: 3, AGI: 3 } }, ['many-adjustments']],
  [sons, { ...kael.sheet, weapons: [{ kind: 'custom', effects: { attack: 9 } }] }, ['strong-weapon']],
  [space, { level: 1, hp: 10, attributes: { DES: 16 } }, ['high-bonus']],
  [
    space,
    { level: 1, hp: 200, weapons: [{ name: 'pistola', damage: '1d8', proficiency: 9 }] },
    ['many-hit-points', 'high-bonus'],
  ],
  [space, { level: 10, hp: 90, attributes: { DES: 9 } }, []],
])('a sheet far from the usual draws a warning, %#', (rules, sheet, keys) => {
  expect(sheetFlags(rules, schemasOf(rules).sheet.parse(sheet)).map(({ key }) => key)).toEqual(keys);
});
