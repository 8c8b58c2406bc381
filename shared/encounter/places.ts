// Where fighters stand, and what they can reach from there.
import type { RefusalCode } from '../base/keys.ts';
import type { BattleMap } from '../map/model.ts';
import { hasCover, inSight } from '../map/sight.ts';
import {
  blocksSight,
  canEnter,
  isNear,
  metresBetween,
  type Rows,
  sameSquare,
  type Square,
  terrainAt,
} from '../map/squares.ts';
import { type Roster, standing } from './fighters.ts';
import type { FighterView, FightView } from './model.ts';
import type { Reach } from './ruleset.ts';

export type Battlefield<F = FighterView> = Roster<F> & Pick<FightView, 'map' | 'mode'>;

/** A special kind of fight has no map. The table's own waits for the next one. */
export const mapOf = ({ map, mode }: Pick<FightView, 'map' | 'mode'>): BattleMap | undefined =>
  mode === null ? map : undefined;

export const standingAt = <F extends FighterView>(fight: Roster<F>, at: Square, but?: FighterView): F | undefined =>
  standing(fight).find((each) => each.id !== but?.id && sameSquare(each.at, at));

/** Whether one more fighter could stand somewhere. */
export function hasFreeSquare(fight: Battlefield): boolean {
  const rows = mapOf(fight)?.rows;
  let taken = standing(fight).length;
  return !rows || rows.some((row, y) => [...row].some((_, x) => canEnter(rows, [x, y]) && (taken -= 1) < 0));
}

export const isInRange = (from: Square, to: Square, { range }: Reach): boolean =>
  range === 'melee' ? isNear(from, to) : metresBetween(from, to) <= (range ?? Infinity);

/** Why a weapon at `from` cannot strike that square, if it cannot. */
export function whyOutOfReach(rows: Rows, from: Square, to: Square, reach: Reach): RefusalCode | false {
  if (sameSquare(from, to)) return false;
  if (!isInRange(from, to, reach)) return 'out-of-range';
  return !inSight(rows, from, to) && 'no-sight';
}

export const whyNoBlastAt = (rows: Rows, from: Square, at: Square, reach: Reach): RefusalCode | false =>
  blocksSight(terrainAt(rows, ...at)) ? 'bad-square' : whyOutOfReach(rows, from, at, reach);

export const isInBlast = (rows: Rows, centre: Square, radius: number, at: Square): boolean =>
  metresBetween(centre, at) <= radius && inSight(rows, centre, at);

export function isCovered(fight: Battlefield, from: Square | undefined, { at }: FighterView): boolean {
  const map = mapOf(fight);
  return Boolean(map && from && at && hasCover(map.rows, from, at));
}

/** Where an attack lands, and on whom. */
export interface Impact<F> {
  victims: F[];
  /** Cover is reckoned from here: the attacker's square, or the blast's. Absent without a map, as `at` is. */
  from?: Square;
  at?: Square;
  /** The radius, if it is a blast. */
  blast?: number;
}

export interface Aim {
  target?: string;
  /** A blast's square. */
  at?: Square;
  /** Those whom a blast catches, where there is no map to tell. */
  targets?: string[];
}

/** A barred option is aimed at nobody, and has no victims. */
export function impactOf<F extends FighterView>(
  fight: Battlefield<F>,
  attacker: FighterView,
  aim: Aim,
  blast?: number,
): Impact<F> {
  const [map, target] = [mapOf(fight), fight.fighters[aim.target ?? '']];
  const at = map && ((blast && aim.at) || target?.at);
  if (!blast) return { victims: target ? [target] : [], from: map && attacker.at, at };
  const isCaught = (each: F): boolean =>
    Boolean(
      map
        ? at && each.at && isInBlast(map.rows, at, blast, each.at)
        : each === target || aim.targets?.includes(each.id),
    );
  return { victims: standing(fight).filter(isCaught), from: at, at, blast };
}
