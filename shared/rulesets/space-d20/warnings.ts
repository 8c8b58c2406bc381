// The book sets no limits. These ranges are ours, cover its examples with room to spare, and only draw a warning.
import type { Warning } from '../../encounter/ruleset.ts';
import { attributes, type Sheet } from './sheet.ts';

export const usualScores = { least: 0, most: 4 };
export const usualHitPoints = { least: 8, most: 20 };

const mostBonus = (level: number): number => usualScores.most + 1 + Math.floor(level / 2);
const mostHitPoints = (level: number): number => usualHitPoints.most + 10 * Math.max(1, level);

/** Every number that is added to a d20, by the name that the sheet gives it. */
const bonusesOf = (sheet: Sheet): { what: string; name: string; value: number }[] => [
  ...attributes.map((what) => ({ what, name: '', value: sheet.attributes[what] })),
  ...sheet.extraAttributes.map(({ name, value }) => ({ what: 'named', name, value })),
  ...sheet.skills.map(({ name, rank }) => ({ what: 'named', name, value: rank })),
  ...sheet.advantages.map(({ name, bonus }) => ({ what: 'named', name, value: bonus })),
  ...sheet.weapons.map(({ name, proficiency }) => ({ what: 'weapon', name, value: proficiency })),
  { what: 'armour', name: '', value: sheet.armour.proficiency },
  { what: 'initiative', name: '', value: sheet.initiativeBonus },
];

export function warnings(sheet: Sheet): Warning[] {
  const { level, hp } = sheet;
  const found: Warning[] = [];
  const casts = sheet.abilities.some(({ kind }) => kind === 'ability');
  if (casts && !/m[iíy]stic/i.test(sheet.class)) found.push({ key: 'not-mystic' });
  if (hp === 0) found.push({ key: 'no-hit-points' });
  if (hp > mostHitPoints(level)) found.push({ key: 'many-hit-points', facts: { hp, level } });
  for (const bonus of bonusesOf(sheet).filter(({ value }) => value > mostBonus(level))) {
    found.push({ key: 'high-bonus', facts: { ...bonus, level, most: usualScores.most } });
  }
  return found;
}
