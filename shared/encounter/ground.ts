// What one fighter has to walk over and past. Hidden fighters are no part of it, so nothing built on it can show them.
import { inSight } from '../map/sight.ts';
import { around, canStep, isNear, keyOf, metresBetween, type Rows, type Square } from '../map/squares.ts';
import { type Roster, standing } from './fighters.ts';
import type { FighterView } from './model.ts';
import type { Ruleset } from './ruleset.ts';

export interface Step {
  metres: number;
  /** The enemies that it turns its back on, in turn order. */
  backTo: FighterView[];
}

export class Ground {
  readonly #standing = new Map<number, FighterView>();
  /** For each square, the enemies near it. */
  readonly #watching = new Map<number, FighterView[]>();

  constructor(
    rules: Pick<Ruleset, 'backs'>,
    fight: Roster<FighterView>,
    readonly rows: Rows,
    private readonly mover: FighterView,
  ) {
    for (const other of standing(fight)) {
      if (other.hidden || other.id === mover.id || !other.at) continue;
      this.#standing.set(keyOf(other.at), other);
      if (!rules.backs || other.side === mover.side) continue;
      for (const key of around(other.at).map(keyOf))
        this.#watching.set(key, [...(this.#watching.get(key) ?? []), other]);
    }
  }

  isTaken(at: Square): boolean {
    return this.#standing.has(keyOf(at));
  }

  /** Nothing if the step cannot be taken. Taken `facing`, one that would turn the mover's back costs double instead. */
  step(from: Square, to: Square, facing = false): Step | undefined {
    const { rows, mover } = this;
    if (!canStep(rows, from, to) || (this.#standing.get(keyOf(to)) ?? mover).side !== mover.side) return undefined;
    const metres = metresBetween(from, to);
    const near = this.#watching.get(keyOf(from)) ?? [];
    const backTo = near.filter(({ at }) => at && !isNear(at, to) && inSight(rows, at, from));
    return facing && backTo.length > 0 ? { metres: 2 * metres, backTo: [] } : { metres, backTo };
  }
}
