import type { AudienceLine, FanId, Taps } from '#shared/protocol/audience.ts';

/** A line, with what only servers know of its writer. */
export interface LineNote {
  type: 'line';
  line: AudienceLine;
  device: string;
}

export interface PickNote {
  type: 'pick';
  fan: FanId;
  side: string;
  /** The table's `seq` when it was made, which tells the fight that it is for. */
  seq: number;
  at: number;
}

export interface MuteNote {
  type: 'mute';
  fan: FanId;
  name: string;
  device: string;
  /** False once it is lifted. */
  muted: boolean;
  at: number;
}

/** The picks made before this entry were for an earlier fight. */
export interface ClearNote {
  type: 'clear';
  seq: number;
}

/** These may come twice, and in any order: the newest wins. */
export type LastingNote = LineNote | PickNote | MuteNote | ClearNote;

/** What servers tell each other of a table's audience. It is stored nowhere. `ask` asks for every lasting note. */
export type AudienceNote = LastingNote | { type: 'taps'; taps: Taps } | { type: 'ask' };
