import { limits } from '../base/limits.ts';
import type { Deadline, TableState } from './state.ts';

type Timed = Pick<TableState, 'clock' | 'asks'>;

/** The deadline that comes first, of the fight's prompt or of an asked test. */
export function nextDeadline({ clock, asks }: Timed): Deadline | undefined {
  let next = clock ?? undefined;
  for (const { number, deadline } of asks) {
    if (deadline !== undefined && deadline < (next?.deadline ?? Infinity)) next = { prompt: number, deadline };
  }
  return next;
}

/** The table has paused itself, and waits for a GM. */
export const isDeserted = ({ paused, missed = 0 }: Pick<TableState, 'paused' | 'missed'>): boolean =>
  paused && missed >= limits.missedDeadlines;
