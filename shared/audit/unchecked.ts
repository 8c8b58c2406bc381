import type { LogEntry } from '../table/journal.ts';
import { isDecidedBy } from './story/figures.ts';
import { rollsOf, throwsOf } from './throws.ts';

/** What an archive can only assert. */
export type Unchecked = 'secret-dice' | 'veiled-total' | 'veiled-damage' | 'adjusted' | 'overruled' | 'ended-by-gm';

function uncheckedIn({ events }: LogEntry): Record<Unchecked, boolean> {
  return {
    'secret-dice': events.flatMap(throwsOf).some(({ secret }) => secret),
    'veiled-total': events.flatMap(rollsOf).some(({ modifiers }) => !modifiers),
    'veiled-damage': events.some((event) =>
      event.type === 'defended' || event.type === 'judged'
        ? event.outcome?.hit && event.outcome.damage === undefined
        : event.type === 'healthChanged' && event.change === undefined,
    ),
    adjusted: events.some((event) => event.type === 'judged' && event.ruling === 'adjust'),
    overruled: events.some(({ type }) => type === 'overruled'),
    'ended-by-gm': events.some(({ type }, index) => type === 'fightEnded' && !isDecidedBy(events.slice(0, index))),
  };
}

/** The entries that hold something of this kind. */
export const entriesWith = (log: LogEntry[], kind: Unchecked): number[] =>
  log.filter((entry) => uncheckedIn(entry)[kind]).map(({ seq }) => seq);
