import { inOrder, who } from './fighters.ts';
import type { Fighter } from './model.ts';
import { roll } from './rolls.ts';
import type { Context } from './ruleset.ts';

/** Fighters who share one initiative roll: a squad, or someone alone. */
type Unit = [leader: Fighter, ...followers: Fighter[]];

function unitsOf(fighters: Fighter[]): Unit[] {
  const units = new Map<string, Unit>();
  for (const fighter of fighters) {
    const key = [fighter.squad ?? fighter.id, fighter.hidden, fighter.initiative].join();
    const unit = units.get(key);
    if (unit) unit.push(fighter);
    else units.set(key, [fighter]);
  }
  return [...units.values()];
}

function rollFor(context: Context, [leader, ...followers]: Unit, tieBreak: boolean): number {
  const modifiers = context.rules.initiative(context.fight, leader);
  const rolled = roll(context, leader, { kind: 'initiative', on: 'initiative', modifiers });
  context.emit({
    type: 'initiativeRolled',
    who: who(leader),
    roll: rolled,
    ...(tieBreak && { tieBreak }),
    ...(followers.length > 0 && { squad: true }),
  });
  return rolled.total;
}

export function rollInitiative(context: Context, fighters: Fighter[]): void {
  for (const fighter of fighters) fighter.initiative = null;
  for (const unit of unitsOf(fighters)) {
    const total = rollFor(context, unit, false);
    for (const fighter of unit) fighter.initiative = total;
  }
}

function rank(context: Context, units: Unit[], score: (unit: Unit) => number): Unit[] {
  const scored = units.map((unit) => ({ unit, total: score(unit) }));
  const totals = [...new Set(scored.map(({ total }) => total))].sort((a, b) => b - a);
  const tiedAt = (total: number): Unit[] => scored.filter((each) => each.total === total).map(({ unit }) => unit);
  return totals.flatMap((total) => breakTie(context, tiedAt(total)));
}

/** Hidden fighters lose ties unrolled: a re-roll against nobody would give them away. */
function breakTie(context: Context, tied: Unit[]): Unit[] {
  const visible = tied.filter(([leader]) => !leader.hidden);
  const settled = visible.length > 1 ? rank(context, visible, (unit) => rollFor(context, unit, true)) : visible;
  return [...settled, ...tied.filter(([leader]) => leader.hidden)];
}

export function orderByInitiative(context: Context): void {
  const ranked = rank(context, unitsOf(inOrder(context.fight)), ([leader]) => leader.initiative ?? 0);
  context.fight.order = ranked.flat().map(({ id }) => id);
}

/** Moves these fighters to where their initiative belongs, leaving everyone else's places alone. */
export function slotByInitiative(context: Context, fighters: Fighter[]): void {
  const { fight } = context;
  fight.order = fight.order.filter((id) => !fighters.some((fighter) => fighter.id === id));
  for (const unit of unitsOf(fighters)) {
    const total = unit[0].initiative ?? 0;
    const goesAhead = (rival: Unit): boolean =>
      total === rival[0].initiative
        ? breakTie(context, [rival, unit])[0] === unit
        : total > (rival[0].initiative ?? Infinity);
    const overtaken = unitsOf(inOrder(fight)).find(goesAhead);
    const place = overtaken ? fight.order.indexOf(overtaken[0].id) : fight.order.length;
    fight.order.splice(place, 0, ...unit.map(({ id }) => id));
  }
}
