// A walk is taken a step at a time, since an opportunity attack or a hidden fighter may cut it short.
import { refuse } from '../base/refusal.ts';
import { canEnter, painted, type Square, terrainAt, terrains } from '../map/squares.ts';
import { fighterOf, reveal, who } from './fighters.ts';
import { Ground } from './ground.ts';
import type { Fight, Fighter, Walk } from './model.ts';
import { mapOf, standingAt } from './places.ts';
import { makeRoom } from './placing.ts';
import type { Context, MapMove } from './ruleset.ts';

/** If the next free square cannot be reached, those who stand on the way to it. The GM may have changed things. */
function obstaclesTo(fight: Fight, ground: Ground, mover: Fighter, from: Square, walk: Walk): Fighter[] | undefined {
  const met: Fighter[] = [];
  let left = fight.turn?.left.metres ?? 0;
  for (const [index, to] of walk.path.entries()) {
    left -= ground.step(walk.path[index - 1] ?? from, to, walk.facing)?.metres ?? Infinity;
    if (left < 0) break;
    const other = standingAt(fight, to, mover);
    if (!other) return undefined;
    met.push(other);
    if (other.side !== mover.side) break;
  }
  return met;
}

/** A mover who is stopped on someone else's square goes back to the last free one. */
export function stopWalk(context: Context): void {
  const { fight } = context;
  const { walk } = fight;
  const mover = walk && fight.fighters[walk.fighter];
  delete fight.walk;
  const other = mover?.at && standingAt(fight, mover.at, mover);
  if (!walk || !mover || !other) return;
  const newcomer = standingAt(fight, walk.free, mover);
  const isStillFree = canEnter(mapOf(fight)?.rows ?? [], walk.free) && (!newcomer || newcomer.hidden);
  if (!other.hidden && isStillFree) {
    mover.at = walk.free;
    context.emit({ type: 'placed', who: who(mover), at: mover.at });
  }
  makeRoom(context, [mover]);
}

/** Walks on until the path ends, something is in the way, or an enemy gets to strike. */
export function continueWalk(context: Context, text?: string): void {
  const { fight, rules } = context;
  const { walk, turn } = fight;
  const [map, mover] = [mapOf(fight), walk && fighterOf(fight, walk.fighter)];
  if (!walk || !turn || !map || !mover?.at) return stopWalk(context);
  const ground = new Ground(rules, fight, map.rows, mover);
  const path = [mover.at];
  let metres = 0;
  let striker: Fighter | undefined;
  let obstacles = obstaclesTo(fight, ground, mover, mover.at, walk);

  while (!obstacles) {
    const [to, ...rest] = walk.path;
    const step = to && ground.step(mover.at, to, walk.facing);
    if (!to || !step) break;
    const enemy = step.backTo.find((each) => !walk.asked.includes(each.id) && rules.backs?.mayStrike(each));
    striker = enemy && fighterOf(fight, enemy.id);
    if (striker) break;
    [mover.at, walk.path] = [to, rest];
    if (!ground.isTaken(to)) walk.free = to;
    turn.left.metres = (turn.left.metres ?? 0) - step.metres;
    metres += step.metres;
    path.push(to);
    obstacles = obstaclesTo(fight, ground, mover, to, walk);
  }

  const isTold = metres > 0 || (!striker && text !== undefined);
  if (isTold) context.emit({ type: 'walked', who: who(mover), path, metres, text });
  if (!striker) {
    reveal(context, ...(obstacles ?? []));
    return stopWalk(context);
  }
  walk.asked.push(striker.id);
  reveal(context, mover);
  rules.backs?.provoke(context, mover, striker, isTold ? undefined : text);
}

/** The mover is down, or the turn is no longer theirs. */
export const isWalkCutShort = ({ walk, turn, phase, fighters }: Fight): boolean =>
  walk !== undefined &&
  (phase !== 'fighting' || turn?.fighter !== walk.fighter || fighters[walk.fighter]?.out !== null);

function useDoor(context: Context, fighter: Fighter, at: Square, text?: string): void {
  const map = mapOf(context.fight) ?? refuse('no-map');
  const open = terrainAt(map.rows, ...at) === terrains.door;
  const lurker = standingAt(context.fight, at);
  if (lurker) return reveal(context, lurker);
  map.rows = painted(map.rows, [at], open ? terrains.openDoor : terrains.door);
  context.emit({ type: 'doorUsed', who: who(fighter), at, open, text });
}

/** Plays a walk or a door that `checkMove` has allowed. */
export function playOnMap(context: Context, fighter: Fighter, move: MapMove): void {
  const { fight } = context;
  const text = move.narration || undefined;
  if (move.type === 'door') return useDoor(context, fighter, move.at, text);
  const free = fighter.at ?? refuse('no-map');
  if (fight.turn) fight.turn.moved = true;
  fight.walk = { fighter: fighter.id, path: move.path, facing: move.facing || undefined, asked: [], free };
  continueWalk(context, text);
}
