import { around, keyOf, type Square } from './squares.ts';

/** The cheapest way found to a square. */
export interface Route {
  at: Square;
  metres: number;
  /** Decides between ways of the same length. */
  risk: number;
  previous?: Route;
}

/** What a step adds to a route, if it can be taken. Its metres are a whole number above zero. */
export type Price = (from: Square, to: Square) => Pick<Route, 'metres' | 'risk'> | undefined;

/** Yields the route to each square that can be reached, the nearest first. The caller stops when it has enough. */
export function* routesFrom(start: Square, price: Price, limit = Infinity): Generator<Route> {
  const first: Route = { at: start, metres: 0, risk: 0 };
  const best = new Map([[keyOf(start), first]]);
  const byMetres: Route[][] = [[first]];
  for (let reached = 0; reached < byMetres.length; reached += 1) {
    for (const route of byMetres[reached] ?? []) {
      if (best.get(keyOf(route.at)) !== route) continue;
      yield route;
      for (const at of around(route.at)) {
        const known = best.get(keyOf(at));
        const step = known && known.metres <= reached ? undefined : price(route.at, at);
        if (!step) continue;
        const [metres, risk] = [reached + step.metres, route.risk + step.risk];
        if (metres > limit || (known && (metres - known.metres || risk - known.risk) >= 0)) continue;
        const next = { at, metres, risk, previous: route };
        best.set(keyOf(at), next);
        (byMetres[metres] ??= []).push(next);
      }
    }
  }
}

/** The route to each square entered on the way, in order. */
export function stagesOf(route: Route): Route[] {
  const stages: Route[] = [];
  for (let stage = route; stage.previous; stage = stage.previous) stages.push(stage);
  return stages.reverse();
}

export const pathOf = (route: Route): Square[] => stagesOf(route).map(({ at }) => at);
