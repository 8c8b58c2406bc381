import { around, canStep, isDoor, keyOf, metresBetween, type Rows, type Square, terrainAt } from '../map/squares.ts';
import { standing } from './fighters.ts';
import type { FighterView, FightView } from './model.ts';
import { mapOf } from './places.ts';
import type { MapMove, Option } from './ruleset.ts';

/** A path to some free square, through allies if need be. */
function anyPath(
  rows: Rows,
  taken: Map<number, FighterView>,
  { side }: FighterView,
  from: Square,
  left: number,
): Square[] {
  const ways = [{ path: [from], at: from, metres: 0 }];
  const spent = new Map([[keyOf(from), 0]]);
  for (const way of ways) {
    for (const at of around(way.at)) {
      const [metres, other] = [way.metres + metresBetween(way.at, at), taken.get(keyOf(at))];
      if (metres > left || metres >= (spent.get(keyOf(at)) ?? Infinity) || !canStep(rows, way.at, at)) continue;
      if (!other) return [...way.path.slice(1), at];
      spent.set(keyOf(at), metres);
      if (other.side === side) ways.push({ path: [...way.path, at], at, metres });
    }
  }
  return [];
}

/** A walk, whose path is only a suggestion, and each door that is near. */
export function mapOptions(fight: FightView, fighter: FighterView): Option<MapMove>[] {
  const [map, from, left] = [mapOf(fight), fighter.at, fight.turn?.left.metres ?? 0];
  if (!map || !from) return [];
  const taken = new Map<number, FighterView>();
  for (const other of standing(fight)) if (other.at && !other.hidden) taken.set(keyOf(other.at), other);

  const path = anyPath(map.rows, taken, fighter, from, left);
  const walk: Option<MapMove> = { move: { type: 'walk', path }, open: ['path'] };
  const doors = around(from).filter((at) => isDoor(terrainAt(map.rows, ...at)));
  return [
    path.length > 0 ? walk : { ...walk, barred: left < 2 ? 'no-metres' : 'no-way' },
    ...doors.map((at): Option<MapMove> => ({
      move: { type: 'door', at },
      ...(taken.has(keyOf(at)) && { barred: 'door-blocked' }),
    })),
  ];
}
