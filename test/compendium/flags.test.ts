import { expect, test } from 'vitest';
import { readCompendium } from '#shared/compendium/compendium.ts';
import { houseOf, sheetFlags } from '#shared/compendium/house.ts';
import { entryNamed } from '#shared/house/house.ts';
import { schemasOf } from '#shared/rulesets/schemas.ts';
import { dropOrigin, takeOrigin } from '#shared/rulesets/space-d20/house.ts';
import { sheetSchema } from '#shared/rulesets/space-d20/schemas.ts';
import { bouncer, claws, fileOf, sons, sonsCompendium, space, spaceCompendium, spaceEntries, whip } from './support.ts';

const flagsOf = (rules, sheet, compendium) =>
  sheetFlags(rules, schemasOf(rules).sheet.parse(sheet), compendium).map(({ key }) => key);
const even = { attributes: { FOR: 4, RES: 4, AGI: 4, INT: 4, CAR: 4 } };
const strict = readCompendium(sons, fileOf([], { points: 18, highest: 5, adjustment: 1 }));

test.each([
  [{ adjustments: { FOR: 9 } }, undefined, ['big-adjustment']],
  [{ attributes: { FOR: 16, RES: 4 } }, undefined, ['high-score']],
  [{ houseImplants: [claws] }, undefined, ['not-listed']],
  [{}, sonsCompendium, []],
  [{ houseImplants: [claws], weapons: [{ ...whip, kind: 'custom' }, { kind: 'knife' }] }, sonsCompendium, []],
  [{ houseImplants: [{ ...claws, dodge: 1 }] }, sonsCompendium, ['differs']],
  [{ houseImplants: [claws], implants: ['steel-arms'] }, sonsCompendium, ['crowded-region']],
  [{ occupation: 'LEAO DE CHACARA', adjustments: bouncer.adjustments }, sonsCompendium, []],
  [{ occupation: bouncer.name, adjustments: { FOR: 2 } }, sonsCompendium, ['differs']],
  [{ occupation: 'Pirata' }, sonsCompendium, ['not-listed']],
  [{ adjustments: { FOR: 1 } }, sonsCompendium, ['unnamed']],
  [{ weapons: [{ kind: 'custom', name: 'Foice' }] }, sonsCompendium, ['not-listed']],
  [
    { attributes: { FOR: 6, RES: 5, AGI: 5, INT: 4 }, adjustments: { RES: 2 } },
    strict,
    ['house-points', 'high-score', 'big-adjustment'],
  ],
])('Sons of Freedom, %#', (sheet, compendium, flags) => {
  expect(flagsOf(sons, { ...even, ...sheet }, compendium)).toEqual(flags);
});

const tight = readCompendium(space, fileOf(spaceEntries, { points: 4, highest: 3, adjustment: 1 }));
const forged = [{ by: 'species', to: 'attribute', name: 'DES', value: 14 }];
const gun = { name: 'Cuspidor de plasma', damage: '2D6', range: 30 };

test.each([
  [{ attributes: { DES: 16 } }, undefined, ['high-bonus']],
  [{ attributes: { DES: 16 }, species: 'Okro', granted: forged }, spaceCompendium, ['high-bonus', 'differs']],
  [{ species: 'Marciano', class: 'Xamã' }, spaceCompendium, ['not-listed', 'differs']],
  [{ weapons: [{ ...gun, proficiency: 2 }], armour: { kind: 'light' } }, spaceCompendium, []],
  [
    {
      weapons: [
        { ...gun, damage: '9d6' },
        { name: 'pistola', damage: '1d8' },
      ],
    },
    spaceCompendium,
    ['differs', 'not-listed'],
  ],
  [{ armour: { kind: 'light', value: 9 } }, spaceCompendium, ['unnamed']],
  [{ armour: { kind: 'heavy', value: 5, name: 'Casco de quitina' } }, spaceCompendium, ['differs']],
  [{ abilities: [{ kind: 'item', name: 'Gel verde', cost: 'free', healing: '1d6' }] }, spaceCompendium, ['differs']],
  [{ abilities: [{ kind: 'item', name: 'Gel verde', cost: 'free', healing: '1d6', uses: 1 }] }, spaceCompendium, []],
  [
    { extraAttributes: [{ name: 'Fé' }], skills: [{ name: 'Natação', rank: 1, attribute: 'DES' }] },
    spaceCompendium,
    ['not-listed', 'differs'],
  ],
  [{ attributes: { FOR: 4, DES: 1 }, initiativeBonus: 2 }, tight, ['many-points', 'above-limit', 'above-limit']],
  [{ level: 2, attributes: { FOR: 4, DES: 1 }, initiativeBonus: 2 }, tight, []],
])('Space d20, %#', (sheet, compendium, flags) => {
  expect(flagsOf(space, { level: 1, hp: 10, ...sheet }, compendium)).toEqual(flags);
});

test('what a species and a class give counts against no limit, and goes when they do', () => {
  const house = houseOf(tight);
  const bare = sheetSchema.parse({ level: 1, hp: 10, attributes: { DES: 3, CON: 1 } });
  const sheet = structuredClone(bare);
  takeOrigin(sheet, house, entryNamed(house, 'class', 'Xamã'));
  takeOrigin(sheet, house, entryNamed(house, 'species', 'Okro'));
  expect(sheet).toMatchObject({
    hp: 16,
    attributes: { DES: 5 },
    skills: [{ name: 'Natação', rank: 3, attribute: 'FOR' }],
  });
  expect(flagsOf(space, sheet, tight)).toEqual([]);

  takeOrigin(sheet, house, entryNamed(house, 'species', 'Huu'));
  expect(sheet).toMatchObject({
    hp: 12,
    attributes: { DES: 3, CON: 2 },
    extraAttributes: [],
    advantages: [],
    skills: [{ rank: 2 }],
  });
  for (const kind of ['species', 'class'] as const) dropOrigin(sheet, kind);
  expect(sheet).toEqual({ ...bare, species: 'Huu', class: 'Xamã' });
});
