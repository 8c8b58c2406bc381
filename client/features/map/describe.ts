// The map in words, for a screen reader.
import type { FighterView } from '#shared/encounter/model.ts';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import { type Rows, sameSquare, type Square, terrainAt, terrains } from '#shared/map/squares.ts';
import { sideText } from '#shared/text/phrases.ts';
import { t } from '#client/text/locale.svelte.ts';
import { fighterChoice } from '../fighters/choices.ts';
import { rangeText } from './drawing.ts';

const directions = ['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'] as const;
const terrainNames = Object.keys(terrains) as (keyof typeof terrains)[];

/** "to the east of Okro, 14 m · cover +2" */
export function bearingText(rules: Ruleset, rows: Rows, origin: FighterView | undefined, to: Square): string {
  const from = origin?.at;
  if (!from || sameSquare(from, to)) return t('map.square', { x: to[0] + 1, y: to[1] + 1 });
  const eighths = Math.round(Math.atan2(to[1] - from[1], to[0] - from[0]) / (Math.PI / 4));
  const direction = t(`map.to.${directions.at(eighths) ?? 'e'}`);
  return t('map.bearing', { direction, name: origin.name, range: rangeText(rules, rows, from, to) });
}

export const fighterText = (fighter: FighterView): string =>
  [fighterChoice(fighter).label, fighter.out ? t(`out.${fighter.out}`) : sideText(t, fighter.side)].join(', ');

export function terrainText(rows: Rows, at: Square): string {
  const name = terrainNames.find((each) => terrains[each] === terrainAt(rows, ...at));
  return t(`map.terrain.${name ?? 'wall'}`);
}
