import { type Route, routesFrom, stagesOf } from '../map/paths.ts';
import { canStep, metresBetween, type Square, terrainAt, terrains } from '../map/squares.ts';
import { enemiesOf } from './fighters.ts';
import { Ground } from './ground.ts';
import type { FighterView, FightView } from './model.ts';
import { isMapMove } from './options.ts';
import { mapOf, whyOutOfReach } from './places.ts';
import type { MapMove, Option, Reach, Ruleset } from './ruleset.ts';

/** Each square on the way is tried against this many of the nearest enemies. */
const mostQuarries = 3;

/** The ways on which a bot turns its back on nobody, the shortest first. */
export const facingRoutes = (ground: Ground, from: Square, limit?: number): Generator<Route> =>
  routesFrom(
    from,
    (a, b) => {
      const step = ground.step(a, b, true);
      return step && { metres: step.metres, risk: 0 };
    },
    limit,
  );

function routeTo(ground: Ground, from: Square, serves: (at: Square) => boolean): Route | undefined {
  for (const route of facingRoutes(ground, from)) if (!ground.isTaken(route.at) && serves(route.at)) return route;
  return undefined;
}

const weaponReaches = (options: Option[]): Reach[] =>
  options.flatMap(({ move, reach, barred }) =>
    move.type === 'attack' && reach && !reach.blast && (!barred || barred === 'none-in-reach') ? reach : [],
  );

/** For a bot with nobody in reach: a safe walk towards a square from which it can strike, or a door in the way. */
export function approach(
  rules: Ruleset,
  fight: FightView,
  fighter: FighterView,
  options: Option[],
  reaches = weaponReaches(options),
): MapMove | undefined {
  const [map, from] = [mapOf(fight), fighter.at];
  if (!map || !from || reaches.length === 0) return undefined;
  const quarries = enemiesOf(fight, fighter)
    .flatMap(({ at, hidden }) => (at && !hidden ? [at] : []))
    .sort((a, b) => metresBetween(from, a) - metresBetween(from, b))
    .slice(0, mostQuarries);

  const opened = map.rows.map((row) => row.replaceAll(terrains.door, terrains.openDoor));
  const ground = new Ground(rules, fight, opened, fighter);
  const route = routeTo(ground, from, (at) =>
    quarries.some((quarry) => reaches.some((reach) => !whyOutOfReach(map.rows, at, quarry, reach))),
  );
  const stages = route ? stagesOf(route) : [];
  const shut = stages.findIndex(({ at, previous }) => !canStep(map.rows, previous?.at ?? from, at));
  const left = fight.turn?.left.metres ?? 0;
  const within = stages.slice(0, shut < 0 ? undefined : shut).filter(({ metres }) => metres <= left);
  const path = within.slice(0, within.findLastIndex(({ at }) => !ground.isTaken(at)) + 1).map(({ at }) => at);
  if (path.length > 0) return { type: 'walk', path, facing: true };
  return options
    .map(({ move }) => move)
    .filter(isMapMove)
    .find((move) => move.type === 'door' && terrainAt(map.rows, ...move.at) === terrains.door);
}
