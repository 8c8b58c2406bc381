import { isInBlast } from '#shared/encounter/places.ts';
import type { FighterView } from '#shared/encounter/model.ts';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import { hasCover, inSight } from '#shared/map/sight.ts';
import {
  blocksSight,
  isNear,
  metresBetween,
  type Rows,
  type Square,
  squaresOf,
  terrainAt,
} from '#shared/map/squares.ts';
import { t } from '#client/text/locale.svelte.ts';

export interface Tag {
  /** It may lie between squares. */
  at: Square;
  text: string;
  danger?: boolean;
  /** Of its square. It is above unless this says. */
  side?: 'below' | 'within';
}

/** What is drawn over the terrain. */
export interface Drawing {
  /** Where a walk could end. */
  reach?: Square[];
  blast?: Square[];
  /** Squares that are being painted. */
  stroke?: Square[];
  /** It starts with the square that is left. */
  path?: Square[];
  line?: { from: Square; to: Square; colour?: string; blocked?: boolean };
  /** The square that has been chosen. */
  spot?: Square;
  tags?: Tag[];
}

export const blastSquares = (rows: Rows, centre: Square, radius: number): Square[] =>
  squaresOf(rows).filter((at) => isInBlast(rows, centre, radius, at) && !blocksSight(terrainAt(rows, ...at)));

/** "14 m · cover +2" */
export function rangeText(rules: Ruleset, rows: Rows, from: Square, to: Square): string {
  const metres = t('map.metres', { metres: metresBetween(from, to) });
  if (!inSight(rows, from, to)) return `${metres} · ${t('map.unseen')}`;
  return hasCover(rows, from, to) ? `${metres} · ${t('map.covered', { bonus: rules.cover })}` : metres;
}

/** A line between two squares, with its length over its middle. */
export function measured(rules: Ruleset, rows: Rows, from: Square, to: Square, colour?: string): Drawing {
  const middle: Square = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  return {
    line: { from, to, colour, blocked: !inSight(rows, from, to) },
    // Between near squares there is no room for it.
    tags: isNear(from, to) ? [] : [{ at: middle, text: rangeText(rules, rows, from, to) }],
  };
}

/** Of several on one square, whoever is standing. */
export function fighterOn(fighters: FighterView[], [x, y]: Square): FighterView | undefined {
  const here = fighters.filter(({ at, out }) => at?.[0] === x && at[1] === y && out !== 'fled');
  return here.find(({ out }) => !out) ?? here[0];
}
