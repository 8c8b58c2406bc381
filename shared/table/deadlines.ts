import { limits } from '../base/limits.ts';
import type { Deadline, TableState } from './state.ts';

type Timed = Pick<TableState, 'clock' | 'asks' | 'duel'>;

/** The deadline that comes first, of the fight's prompt, an asked test or a duel's result or pause. */
export function nextDeadline({ clock, asks, duel }: Timed): Deadline | undefined {
  let next = clock ?? undefined;
  for (const { number, deadline } of duel ? [...asks, duel.result ?? [], duel.pause ?? []].flat() : asks) {
    if (deadline !== undefined && deadline < (next?.deadline ?? Infinity)) next = { prompt: number, deadline };
  }
  return next;
}

/** The table has paused itself, and waits for a GM. */
export const isDeserted = ({ paused, missed = 0 }: Pick<TableState, 'paused' | 'missed'>): boolean =>
  paused && missed >= limits.missedDeadlines;
