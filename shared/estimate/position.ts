import { inOrder, isKnown, standing, standingSides } from '../encounter/fighters.ts';
import type { Fight, FightView } from '../encounter/model.ts';
import type { FightDeed, Ruleset } from '../encounter/ruleset.ts';
import type { TableEvent } from '../table/events.ts';
import type { LogEntry } from '../table/journal.ts';

/** Enough to hold the pending exchange, or every back turned in one move. */
const mostDeeds = 400;

const isDeed = (event: TableEvent): event is FightDeed => ['attacked', 'defended', 'acted'].includes(event.type);

/** The latest deeds that stand, oldest first. */
export function deedsIn(entries: LogEntry[], isUndone: (entry: LogEntry) => boolean): FightDeed[] {
  const deeds: FightDeed[] = [];
  for (let index = entries.length - 1; index >= 0 && deeds.length < mostDeeds; index -= 1) {
    const entry = entries[index];
    if (entry && !isUndone(entry)) deeds.unshift(...entry.events.filter(isDeed));
  }
  return deeds;
}

/** A view and its log as a fight that the rules can play on from. Null when they do not tell enough, or it is decided. */
export function positionOf(rules: Ruleset, view: FightView, deeds: FightDeed[]): Fight | null {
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
  const prompts = rules.inferPrompts(fight, deeds);
  return prompts && { ...fight, prompts };
}
