// Every attack, heal or other aimed move that is worth weighing, and what each is worth from a given square.
import { inOrder, standing } from '../encounter/fighters.ts';
import type { Fight, Fighter } from '../encounter/model.ts';
import { isInBlast, isInRange, mapOf, whyNoBlastAt } from '../encounter/places.ts';
import type { Move, Option, Reach } from '../encounter/ruleset.ts';
import type { Scales, Stance, Tactics } from '../encounter/tactics.ts';
import { hasCover, inSight } from '../map/sight.ts';
import { around, isNear, metresBetween, type Rows, sameSquare, type Square } from '../map/squares.ts';

/** Thinking is bounded by these counts, and so is the same on every machine. */
export interface Thought {
  /** Enemies, and allies, that are considered. */
  breadth: number;
  /** Weapons and abilities that explode, for which a map is searched. */
  blasts: number;
  squares: number;
  /** Strikes that are tried from each square. */
  strikes: number;
}

/** What the computer knows while it chooses. */
export interface Mind {
  tactics: Tactics;
  fight: Fight;
  self: Fighter;
  scales: Scales;
  thought: Thought;
}

export interface Strike {
  move: Move;
  /** Of the turn's actions. */
  actions: number;
  /** How near an enemy must be for it. Absent for what is done to allies. */
  hunts?: Reach;
  /** Its worth from an ideal square. */
  promise: number;
  /** From that square, or from anywhere if there is no map. It is zero where the strike cannot be made. */
  worthFrom(at?: Square): number;
}

/** The nearest and the weakest of each kind, since weighing an army would take long and gain little. */
export function likelyVictims({ fight, self, scales, thought: { breadth } }: Mind): {
  enemies: Fighter[];
  allies: Fighter[];
} {
  const remoteness = (other: Fighter): number =>
    scales.left(other) + (self.at && other.at ? metresBetween(self.at, other.at) : 0);
  const first = (fighters: Fighter[]): Fighter[] =>
    fighters.length > breadth ? fighters.sort((a, b) => remoteness(a) - remoteness(b)).slice(0, breadth) : fighters;
  return {
    enemies: first(standing(fight).filter(({ side }) => side !== self.side)),
    allies: first(inOrder(fight).filter(({ side, out }) => side === self.side && (!out || out === 'down'))),
  };
}

/** Works each stance out once, however many squares share it. */
function weigher(
  { tactics, fight, self, scales }: Mind,
  move: Move,
  victim: Fighter,
  opportunity: boolean,
): (stance: Stance) => number {
  const known: number[] = [];
  return ({ cover, near }) =>
    (known[Number(cover) + 2 * Number(near ?? 2)] ??= tactics.worth(
      fight,
      self,
      move,
      victim,
      { cover, near, opportunity },
      scales,
    ));
}

type Look = (rows: Rows, from: Square, to: Square) => { seen: boolean; cover: boolean };

/** Many weapons are tried from one square before the next, so the last line of sight to each victim is kept. */
function looker(): Look {
  const known = new Map<Square, ReturnType<Look> & { from: Square }>();
  return (rows, from, to) => {
    const last = known.get(to);
    if (last?.from === from) return last;
    const line = { from, seen: inSight(rows, from, to), cover: hasCover(rows, from, to) };
    known.set(to, line);
    return line;
  };
}

function single(
  mind: Mind,
  look: Look,
  { move, reach, targets }: Option,
  victim: Fighter,
  actions: number,
  opportunity: boolean,
): Strike {
  const [map, weigh] = [mapOf(mind.fight), weigher(mind, move, victim, opportunity)];
  const worthFrom = (from?: Square): number => {
    const to = victim === mind.self ? from : victim.at;
    if (!map || !from || !to) return targets?.includes(victim.id) ? weigh({ cover: false }) : 0;
    if (sameSquare(from, mind.self.at) && !targets?.includes(victim.id)) return 0;
    const isElsewhere = reach && !sameSquare(from, to);
    if (isElsewhere && !isInRange(from, to, reach)) return 0;
    const { seen, cover } = look(map.rows, from, to);
    return isElsewhere && !seen ? 0 : weigh({ cover, near: isNear(from, to) });
  };
  const promise = map ? weigh({ cover: false, near: reach?.range === 'melee' }) : worthFrom();
  const hunts = victim.side === mind.self.side ? undefined : reach;
  return { move: { ...move, target: victim.id }, actions, hunts, promise, worthFrom };
}

/** A blast that would harm an ally is never made, whatever it might gain. */
function blastsOnMap(mind: Mind, rows: Rows, option: Option, likely: Fighter[], actions: number): Strike[] {
  const { fight, self } = mind;
  const { move, reach = {} } = option;
  const radius = reach.blast ?? 0;
  const others = standing(fight).filter((each) => each !== self);
  const weighers = new Map(standing(fight).map((each) => [each, weigher(mind, move, each, false)]));
  const worthOn = (victim: Fighter, centre: Square, at: Square | undefined): number =>
    at && isInBlast(rows, centre, radius, at)
      ? (weighers.get(victim)?.({ cover: hasCover(rows, centre, at) }) ?? 0)
      : 0;
  const centres = likely.flatMap(({ at }) => (at ? [at, ...around(at)] : []));
  return centres.flatMap((centre) => {
    const worths = others.map((each) => worthOn(each, centre, each.at));
    if (worths.some((worth, index) => worth < 0 && others[index]?.side === self.side)) return [];
    const total = worths.reduce((all, worth) => all + worth, 0);
    const worthFrom = (from?: Square): number => {
      const own = worthOn(self, centre, from);
      return !from || own < 0 || whyNoBlastAt(rows, from, centre, reach) ? 0 : total + own;
    };
    return total > 0
      ? { move: { ...move, target: undefined, at: centre }, actions, hunts: reach, promise: total, worthFrom }
      : [];
  });
}

function ticked(mind: Mind, { move, targets = [] }: Option, likely: Fighter[], actions: number): Strike {
  const gains = likely
    .filter(({ id, out }) => !out && targets.includes(id))
    .map((victim) => ({ id: victim.id, worth: weigher(mind, move, victim, false)({ cover: false }) }))
    .filter(({ worth }) => worth > 0);
  const total = gains.reduce((all, { worth }) => all + worth, 0);
  return {
    move: { ...move, target: undefined, targets: gains.map(({ id }) => id) },
    actions,
    promise: total,
    worthFrom: () => total,
  };
}

/** A list for each option, the most promising first. One that lacks only a target is kept, since a walk may bring one. */
export function strikesAmong(mind: Mind, options: Option[], only?: Fighter): Strike[][] {
  const { tactics, fight, self } = mind;
  const map = mapOf(fight);
  const { enemies, allies } = only ? { enemies: [only], allies: [] } : likelyVictims(mind);
  const look = looker();
  let blastsLeft = mind.thought.blasts;
  const strikesWith = (option: Option): Strike[] => {
    const { move, barred, reach, targets } = option;
    const isAimed = move.type !== 'delay' && (targets || reach) && (!barred || (barred === 'none-in-reach' && !only));
    const actions = isAimed ? tactics.actions(fight, self, move) : undefined;
    if (actions === undefined) return [];
    // Only an ability can do an ally good.
    const likely = move.type === 'attack' ? enemies : [...enemies, ...allies];
    if (!reach?.blast) return likely.map((victim) => single(mind, look, option, victim, actions, Boolean(only)));
    if (!map) return [ticked(mind, option, likely, actions)];
    return (blastsLeft -= 1) < 0 ? [] : blastsOnMap(mind, map.rows, option, likely, actions);
  };
  return options.map((option) => strikesWith(option).sort((a, b) => b.promise - a.promise));
}
