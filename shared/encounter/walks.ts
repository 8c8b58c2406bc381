// The ways in which a fighter can get somewhere this turn, and what each risks.
import { isKnown } from './fighters.ts';
import { Ground } from './ground.ts';
import type { FighterView, FightView, Prompt } from './model.ts';
import { optionsFor } from './options.ts';
import type { Ruleset } from './ruleset.ts';
import { pathOf, type Route, routesFrom, stagesOf } from '../map/paths.ts';
import { keyOf, metresBetween, type Rows, type Square } from '../map/squares.ts';

export interface Way {
  path: Square[];
  metres: number;
  /** Some step is taken facing an enemy, at double its metres. */
  facing: boolean;
  /** Those who may strike, and where the mover then stands. */
  threats: { enemy: FighterView; at: Square }[];
}

export class Walks {
  readonly #ground: Ground;
  readonly #running: Map<number, Route>;
  #careful: Map<number, Route> | undefined;

  constructor(
    private readonly rules: Ruleset,
    private readonly fight: FightView,
    rows: Rows,
    private readonly mover: FighterView & { at: Square },
  ) {
    this.#ground = new Ground(rules, fight, rows, mover);
    this.#running = this.#explore(false);
  }

  /** Where a walk could end, the nearest first. */
  get reach(): Square[] {
    return [...this.#running.values()].map(({ at }) => at);
  }

  /** The cheapest way and, if that is risky, the cheapest safe one. */
  to(at: Square): Way[] {
    const running = this.#wayBy(this.#running.get(keyOf(at)), false);
    const careful =
      running?.threats.length && this.#wayBy((this.#careful ??= this.#explore(true)).get(keyOf(at)), true);
    return [running, careful].filter((way) => typeof way === 'object');
  }

  /** The chance that at least one of the enemies hits, each with their surest weapon. Unknown if one is veiled. */
  riskOf({ threats }: Way): number | undefined {
    const { rules, mover } = this;
    let unhurt = 1;
    for (const { enemy, at } of threats) {
      if (!isKnown(enemy)) return undefined;
      const fight = { ...this.fight, fighters: { ...this.fight.fighters, [mover.id]: { ...mover, at } } };
      const prompt: Prompt = { kind: 'opportunity', number: 0, fighter: enemy.id, other: mover.id };
      const chances = optionsFor(rules, fight, prompt).map(
        ({ move }) => rules.preview(fight, prompt, move)?.chance ?? 0,
      );
      unhurt *= 1 - Math.max(...chances);
    }
    return 1 - unhurt;
  }

  #strikers(from: Square, to: Square, facing: boolean): FighterView[] {
    return this.#ground.step(from, to, facing)?.backTo.filter((enemy) => this.rules.backs?.mayStrike(enemy)) ?? [];
  }

  #explore(facing: boolean): Map<number, Route> {
    const price = (from: Square, to: Square): Pick<Route, 'metres' | 'risk'> | undefined => {
      const step = this.#ground.step(from, to, facing);
      return step && { metres: step.metres, risk: step.backTo.length && this.#strikers(from, to, facing).length };
    };
    // The GM sees hidden fighters, and has no wish to stop on one.
    const hidden = Object.values(this.fight.fighters).flatMap(({ at, hidden, out }) =>
      at && hidden && !out ? keyOf(at) : [],
    );
    const routes = [...routesFrom(this.mover.at, price, this.fight.turn?.left.metres ?? 0)].slice(1);
    const ends = routes.filter(({ at }) => !this.#ground.isTaken(at) && !hidden.includes(keyOf(at)));
    return new Map(ends.map((route) => [keyOf(route.at), route]));
  }

  #wayBy(route: Route | undefined, careful: boolean): Way | undefined {
    if (!route) return undefined;
    const steps = stagesOf(route).map(({ at, previous }) => [previous?.at ?? this.mover.at, at] as const);
    const threats = steps
      .flatMap(([from, to]) => this.#strikers(from, to, careful).map((enemy) => ({ enemy, at: from })))
      .filter(({ enemy }, index, all) => all.findIndex((each) => each.enemy === enemy) === index);
    const plain = steps.reduce((total, [from, to]) => total + metresBetween(from, to), 0);
    return { path: pathOf(route), metres: route.metres, facing: route.metres > plain, threats };
  }
}
