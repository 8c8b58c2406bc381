// What pages read from a compendium. It needs none of the schemas.
import { type House, noHouse } from '../house/house.ts';
import type { Kit } from '../encounter/model.ts';
import type { Ruleset, Warning } from '../encounter/ruleset.ts';
import { checksOf } from '../rulesets/warnings.ts';
import type { Compendium } from './compendium.ts';

const houses = new WeakMap<Compendium, House>();

export function houseOf(compendium: Compendium | undefined): House {
  if (!compendium) return noHouse;
  const { revision, ...limits } = compendium.limits;
  const house = houses.get(compendium) ?? {
    entries: Object.values(compendium.entries)
      .map(({ entry }) => entry)
      .sort((a, b) => a.name.localeCompare(b.name, 'pt-BR')),
    limits,
  };
  houses.set(compendium, house);
  return house;
}

/** Where a sheet leaves the book, the compendium or its limits. Without a compendium, the usual limits hold. */
export const sheetFlags = (rules: Ruleset, sheet: Kit, compendium?: Compendium): Warning[] =>
  checksOf(rules).warnings(sheet, houseOf(compendium));
