import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import { rulesetOf } from '#shared/rulesets/registry.ts';
import { allProblems, readSheets } from '#shared/sheets/read.ts';

export const sons = rulesetOf('sons-of-freedom');
export const space = rulesetOf('space-d20');

export const samplePath = (name: string) => fileURLToPath(new URL(`samples/${name}`, import.meta.url));
export const sample = (name: string) => readFileSync(samplePath(name));

export const kael = {
  name: 'Kael',
  sheet: {
    occupation: 'Soldado',
    attributes: { FOR: 5, RES: 6, AGI: 4, INT: 2, CAR: 3 },
    adjustments: { FOR: 0, RES: 0, AGI: 0, INT: 0, CAR: 0 },
    implants: ['enhanced-vision', 'steel-arms', 'leg-strength'],
    weapons: [{ kind: 'firearm' }],
  },
};

/** The characters of a text that has nothing blocking in it. */
export async function charactersIn(rules: Ruleset, input: string | Uint8Array) {
  const read = await readSheets(rules, input);
  expect(allProblems(read).filter(({ blocking }) => blocking)).toEqual([]);
  return read.sheets.flatMap(({ character }) => character ?? []);
}

/** Each problem as `line key`, with `!` when it blocks. */
export const problemsIn = async (rules: Ruleset, input: string | Uint8Array) =>
  allProblems(await readSheets(rules, input)).map(
    ({ line, key, blocking }) => `${line ?? '-'} ${key}${blocking ? '!' : ''}`,
  );

/** A character in the short form of `posts.json`. `final` holds the occupation's adjustments. */
export function factsOf({ name, sheet }) {
  if (sheet.implants) {
    const final = Object.keys(sheet.attributes).map((id) => sheet.attributes[id] + sheet.adjustments[id]);
    return { ...sheet, name, final, weapons: sheet.weapons.map(({ kind }) => kind) };
  }
  return {
    ...sheet,
    name,
    weapons: sheet.weapons.map(({ damage, proficiency, range, blast }) => [
      damage,
      proficiency,
      ...(range || blast ? [{ ...(range && { range }), ...(blast && { blast }) }] : []),
    ]),
    armour: [sheet.armour.kind, sheet.armour.proficiency],
    advantages: sheet.advantages.map(({ name }) => name),
  };
}
