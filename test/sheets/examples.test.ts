import { describe, expect, test } from 'vitest';
import { locales } from '#shared/base/words.ts';
import { rulesets } from '#shared/rulesets/registry.ts';
import { schemasOf } from '#shared/rulesets/schemas.ts';
import { newTable } from '#shared/table/commands/schemas.ts';

describe.each(rulesets.flatMap((rules) => locales.map((locale) => ({ rules, locale }))))(
  '$rules.id in $locale',
  ({ rules, locale }) => {
    test('the ready-made fighters are valid and draw no warning', async () => {
      const fighters = (await rules.examples()).readyMade(locale);
      expect(fighters).toHaveLength(6);
      for (const { sheet } of fighters) {
        expect(schemasOf(rules).sheet.parse(sheet)).toEqual(sheet);
        expect(rules.warnings(sheet)).toEqual([]);
      }
    });

    test('the example table has two sides and two fighters to claim', async () => {
      const { fighters = [] } = newTable.parse({ ...(await rules.examples()).exampleTable(locale), ruleset: rules.id });
      expect(new Set(fighters.map(({ side }) => side))).toEqual(new Set(['A', 'B']));
      expect(fighters.filter(({ claimable }) => claimable)).toHaveLength(2);
    });
  },
);
