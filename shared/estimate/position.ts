import { inOrder, isKnown, standing, standingSides } from '../encounter/fighters.ts';
import type { Fight, FightView } from '../encounter/model.ts';
import type { Ruleset, Told } from '../encounter/ruleset.ts';
import type { LogEntry } from '../protocol/messages.ts';
import type { TableEvent } from '../table/events.ts';

/** Enough to hold the pending exchange, or every back turned in one move. */
const mostTold = 400;

const isTold = (event: TableEvent): event is Told => ['attacked', 'defended', 'acted'].includes(event.type);

/** The latest deeds that stand, oldest first. */
export function toldIn(entries: LogEntry[], isUndone: (entry: LogEntry) => boolean): Told[] {
  const told: Told[] = [];
  for (let index = entries.length - 1; index >= 0 && told.length < mostTold; index -= 1) {
    const entry = entries[index];
    if (entry && !isUndone(entry)) told.unshift(...entry.events.filter(isTold));
  }
  return told;
}

/** A view and its log as a fight that the rules can play on from. Null when they do not tell enough, or it is decided. */
export function positionOf(rules: Ruleset, view: FightView, told: Told[]): Fight | null {
  if (view.phase === 'over' || standingSides(view).length < 2 || !standing(view).every(isKnown)) return null;
  const known = inOrder(view).filter(isKnown);
  const fight: Fight = {
    ...view,
    phase: view.phase === 'setup' ? 'initiative' : view.phase,
    fighters: Object.fromEntries(known.map((fighter) => [fighter.id, fighter])),
    order: known.map(({ id }) => id),
    turn: known.some(({ id }) => id === view.turn?.fighter) ? view.turn : null,
    // A last word changes nothing, and may be owed by a fighter who is out.
    prompts: view.prompts.filter(({ lasting }) => !lasting),
    resumed: false,
  };
  const prompts = rules.inferPrompts(fight, told);
  return prompts && { ...fight, prompts };
}
