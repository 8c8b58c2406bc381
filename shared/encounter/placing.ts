// Finds a square for whoever lacks one. Visible fighters are placed as if the hidden were not there, and the hidden
// then make way, so that where anyone ends up tells the players nothing.
import { refuse } from '../base/refusal.ts';
import type { BattleMap } from '../map/model.ts';
import { type Route, routesFrom } from '../map/paths.ts';
import { inSight } from '../map/sight.ts';
import {
  canEnter,
  canStep,
  isDoor,
  isInside,
  keyOf,
  metresBetween,
  type Rows,
  sameSquare,
  type Square,
  squaresOf,
  terrainAt,
  widthOf,
} from '../map/squares.ts';
import { inOrder, who } from './fighters.ts';
import type { Fighter, FighterId } from './model.ts';
import { mapOf } from './places.ts';
import type { Context } from './ruleset.ts';

/** How far apart the sides start, where the map names no place for them. */
const metresApart = 20;

const spread = (rows: Rows, from: Square, limit?: number): Generator<Route> =>
  routesFrom(from, (a, b) => (canStep(rows, a, b) ? { metres: metresBetween(a, b), risk: 0 } : undefined), limit);

function leastOf<T>(items: T[], cost: (item: T) => number): T | undefined {
  let [best, least] = [items[0], Infinity];
  for (const item of items) {
    const value = cost(item);
    if (value < least) [best, least] = [item, value];
  }
  return best;
}

class Places {
  readonly #placed: Fighter[] = [];
  readonly #taken = new Map<number, Fighter>();
  #enterable: Square[] | undefined;
  /** Where a new side might start, with the gap to the nearest of the first `#counted` who were placed. */
  #camps: { at: Square; gap: number }[] | undefined;
  #counted = 0;

  constructor(
    private readonly map: BattleMap,
    private readonly walker?: FighterId,
  ) {}

  isFree(at: Square): boolean {
    return canEnter(this.map.rows, at) && !this.#taken.has(keyOf(at));
  }

  /** The fallen may lie under someone, or in a doorway. A walk may be waiting on an ally's square. */
  suits({ id, at, out, side }: Fighter): boolean {
    const { rows } = this.map;
    if (!at) return false;
    if (out) return canEnter(rows, at) || isDoor(terrainAt(rows, ...at));
    const other = this.#taken.get(keyOf(at));
    const isTemporary = other?.side === side && (id === this.walker || other.id === this.walker);
    return canEnter(rows, at) && (!other || isTemporary);
  }

  hold(fighter: Fighter): void {
    this.#placed.push(fighter);
    if (fighter.at && !fighter.out) this.#taken.set(keyOf(fighter.at), fighter);
  }

  squareFor({ at, side, out }: Fighter): Square {
    if (at && isInside(this.map.rows, at)) return this.#nearest(at, Boolean(out));
    const anchor = this.#placed.find((each) => each.side === side)?.at ?? this.#start();
    for (const route of spread(this.map.rows, anchor)) if (this.isFree(route.at)) return route.at;
    return this.#nearest(anchor, Boolean(out));
  }

  /** Of squares that are equally near, one on this side of a wall. */
  #nearest(to: Square, mayShare: boolean): Square {
    const { rows } = this.map;
    this.#enterable ??= squaresOf(rows).filter((at) => canEnter(rows, at));
    let [nearest, least]: [Square[], number] = [[], Infinity];
    for (const at of this.#enterable) {
      const metres = metresBetween(to, at);
      if (metres > least || (!mayShare && this.#taken.has(keyOf(at)))) continue;
      if (metres < least) [nearest, least] = [[], metres];
      nearest.push(at);
    }
    return nearest.find((at) => inSight(rows, to, at)) ?? nearest[0] ?? refuse('no-free-square');
  }

  /** Where the first of a side goes: well away from the others, and where they can get to. */
  #start(): Square {
    const { rows, starts = [] } = this.map;
    const others = this.#placed.flatMap(({ at }) => (at ? [at] : []));
    const isApart = (at: Square): boolean => others.every((other) => metresBetween(at, other) > metresApart / 4);
    const named = starts.find((at) => this.isFree(at) && isApart(at));
    if (named) return named;
    const middle: Square = [Math.floor(widthOf(rows) / 2), Math.floor(rows.length / 2)];
    if (!others[0]) return this.#nearest([Math.max(0, middle[0] - metresApart / 4), middle[1]], true);
    this.#camps ??= [...spread(rows, others[0], 2 * metresApart)].map(({ at }) => ({ at, gap: metresApart }));
    for (const other of others.slice(this.#counted))
      for (const camp of this.#camps) camp.gap = Math.min(camp.gap, metresBetween(camp.at, other));
    this.#counted = others.length;
    return leastOf(this.#camps, ({ at, gap }) => metresBetween(at, middle) - 1_000 * gap)?.at ?? middle;
  }
}

/**
 * Gives each of `arrivals` a square if theirs will not do: the nearest free one, or one beside their side if they are
 * not on the map. Everyone else who is visible stays put. Refuses if there is no square left.
 */
export function makeRoom(context: Context, arrivals: Fighter[]): void {
  const map = mapOf(context.fight);
  if (!map || arrivals.length === 0) return;
  const places = new Places(map, context.fight.walk?.fighter);
  const others = inOrder(context.fight).filter((each) => !arrivals.includes(each));
  const isVisible = ({ hidden }: Fighter): boolean => !hidden;
  for (const fighter of others.filter(isVisible)) places.hold(fighter);

  for (const group of [arrivals.filter(isVisible), [...others, ...arrivals].filter(({ hidden }) => hidden)]) {
    const lacking: Fighter[] = [];
    for (const fighter of group) {
      if (places.suits(fighter)) places.hold(fighter);
      else lacking.push(fighter);
    }
    for (const fighter of lacking) {
      const was = fighter.at;
      fighter.at = places.squareFor(fighter);
      places.hold(fighter);
      const isNews = was && !sameSquare(was, fighter.at) && context.fight.phase !== 'setup';
      if (isNews) context.emit({ type: 'placed', who: who(fighter), at: fighter.at });
    }
  }
}
