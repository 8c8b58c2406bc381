import type { RollResult } from '../dice/evaluate.ts';
import type { Facts, FightEvent, Tested, Who } from '../encounter/events.ts';
import type { Label } from '../encounter/model.ts';
import type { SeatId } from './state.ts';

export interface Person {
  seat: SeatId;
  /** Empty for a GM who has not given a name. */
  name: string;
}

export interface Rolled {
  type: 'rolled';
  by: Person;
  expression: string;
  label?: string;
  results: RollResult[];
  secret?: true;
}

export const tableNotices = [
  'tableCreated',
  'tableImported',
  'tableRenamed',
  'joined',
  'renamed',
  'seatRemoved',
  'roleChanged',
  'settingChanged',
  'optionChanged',
  'paused',
  'unpaused',
  'fightResumed',
  'fightCleared',
  'rolledBlind',
] as const;
export type TableNotice = (typeof tableNotices)[number];

export type TableEvent = (
  | FightEvent
  | Rolled
  | { type: 'said'; by: Person; text: string; to?: Person[] }
  | { type: 'testAsked'; who: Who; check: Label[]; difficulty?: number }
  | { type: 'revealed'; of: number; event: Rolled | Tested }
  | { type: 'undone' | 'redone'; action: number }
  | { type: TableNotice; person?: string; facts?: Facts }
) & {
  /** Not everyone at the table got this event. */
  private?: true;
};

/** An event as the journal keeps it. Its audience is fixed for good, and always includes the GMs. */
export interface Written {
  event: TableEvent;
  /** The seats that get it. Absent, everyone does. */
  to?: SeatId[];
  /** The GMs' version, where it tells more. */
  gm?: TableEvent;
}
