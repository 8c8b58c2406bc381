import type { Fight, FighterId } from '../encounter/model.ts';
import type { Settings, Visibility } from '../protocol/commands.ts';

export type SeatId = string;
export type Role = 'gm' | 'player';

export interface Seat {
  /** Empty for a GM who has not given a name. */
  name: string;
  role: Role;
}

/** A test that the GM asked of a player's fighter. It holds up nothing else. */
export interface Ask {
  number: number;
  fighter: FighterId;
  check: object;
  difficulty?: number;
  visibility: Visibility;
}

export interface Clock {
  prompt: number;
  deadline: number;
}

/** The latest undoable action. The state before it names the one before, so the journal is the undo stack. */
export interface Action {
  seq: number;
  /** Answers to its prompts still belong to it. */
  open: boolean;
  /** Players saw some of it, so they are told when it is undone. */
  seen: boolean;
}

export interface TableState {
  name: string;
  ruleset: string;
  settings: Settings;
  paused: boolean;
  notes: string;
  seats: Record<SeatId, Seat>;
  /** Fighters without a player are NPCs. */
  owners: Record<FighterId, SeatId>;
  asks: Ask[];
  clock: Clock | null;
  lastNumber: number;
  /** The `seq` of the undo that a redo would take back. */
  redo: number | null;
  /** All that undo restores. */
  fight: Fight & { action: Action | null };
}

/** A seat is named after the entry that made it. The first entry seats the table's creator. */
export const seatIdAt = (seq: number): SeatId => `s${seq}`;
export const founderSeat = seatIdAt(1);
