// Where to stand: in reach of something worth doing, and as far out of the enemies' way as that allows.
import { facingRoutes } from '../encounter/approach.ts';
import { Ground } from '../encounter/ground.ts';
import type { Fighter } from '../encounter/model.ts';
import type { MapMove, Ruleset } from '../encounter/ruleset.ts';
import { pathOf, type Route } from '../map/paths.ts';
import { hasCover, inSight } from '../map/sight.ts';
import { metresBetween, type Rows, type Square } from '../map/squares.ts';
import { likelyVictims, type Mind, type Strike } from './strikes.ts';

/** How much of an enemy's turn gets through to a square, by what lies between. Someone out of sight can be walked round to. */
const exposures = { open: 1, covered: 0.7, unseen: 0.5, outOfReach: 0 };
/** Safety counts for less than striking, so that two computers never wait each other out. */
const caution = 0.35;
/** Of two squares that are as good, the nearer. */
const perMetre = 0.0002;

function exposure(rows: Rows, enemy: Fighter, reach: number, at: Square): number {
  if (!enemy.at || metresBetween(enemy.at, at) > reach) return exposures.outOfReach;
  if (!inSight(rows, enemy.at, at)) return exposures.unseen;
  return hasCover(rows, enemy.at, at) ? exposures.covered : exposures.open;
}

export interface Footing {
  /** Absent where the fighter already stands best. */
  walk?: MapMove;
  /** Something can be struck from there. */
  strikes: boolean;
}

/** Looks at the nearest squares first, and never turns its back on anyone. */
export function bestFooting(rules: Ruleset, mind: Mind, rows: Rows, from: Square, strikes: Strike[]): Footing {
  const { fight, self, scales, tactics } = mind;
  const ground = new Ground(rules, fight, rows, self);
  const { enemies } = likelyVictims(mind);
  const dangers = enemies.map((enemy) => ({
    enemy,
    reach: tactics.menace(enemy.sheet).reach,
    cost: scales.idle(enemy, caution),
  }));

  let best: { route: Route; gain: number; value: number } | undefined;
  let seen = 0;
  for (const route of facingRoutes(ground, from, fight.turn?.left.metres ?? 0)) {
    if ((seen += 1) > mind.thought.squares) break;
    if (ground.isTaken(route.at)) continue;
    const gain = strikes.reduce((worth, { worthFrom }) => Math.max(worth, worthFrom(route.at)), 0);
    // Danger only takes away, so there is no need to look for it on a square that has already lost.
    if (best && best.gain > 0 && (gain === 0 || gain - route.metres * perMetre <= best.value)) continue;
    const danger = dangers.reduce(
      (all, { enemy, reach, cost }) => all + cost * exposure(rows, enemy, reach, route.at),
      0,
    );
    const value = gain - danger / Math.max(1, enemies.length) - route.metres * perMetre;
    const isBetter = !best || (gain > 0 === best.gain > 0 ? value > best.value : gain > 0);
    if (isBetter) best = { route, gain, value };
  }
  const path = best ? pathOf(best.route) : [];
  return { walk: path.length > 0 ? { type: 'walk', path, facing: true } : undefined, strikes: (best?.gain ?? 0) > 0 };
}
