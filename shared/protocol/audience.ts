// What the audience says and hears. None of it is journalled, and only a connection that has asked is told any of it.

export const reactions = ['applause', 'fire', 'laugh', 'love', 'skull'] as const;
export type Reaction = (typeof reactions)[number];
export type Taps = Partial<Record<Reaction, number>>;

export const tapsIn = (taps: Taps): number => reactions.reduce((total, each) => total + (taps[each] ?? 0), 0);

export function addTaps(one: Taps, other: Taps): Taps {
  const sum = { ...one };
  for (const each of reactions) if (other[each]) sum[each] = (one[each] ?? 0) + other[each];
  return sum;
}

/** Stands for one spectator's browser at one table. It tells nothing about them, and opens nothing. */
export type FanId = string;

export interface AudienceLine {
  id: string;
  at: number;
  fan: FanId;
  name: string;
  text: string;
}

/** The same on every server and screen, in whatever order the lines arrived. */
export const byTime = (one: AudienceLine, other: AudienceLine): number =>
  one.at - other.at || (one.id < other.id ? -1 : 1);

export interface Picks {
  open: boolean;
  sides: { side: string; count: number }[];
}

export interface FanStatus {
  fan: FanId;
  side: string | null;
  muted: boolean;
}

/** Whatever has changed. The answer to `listen` has all that the connection may know. */
export interface AudienceNews {
  /** The taps since the last news. */
  taps?: Taps;
  /** How many milliseconds to gather one's own taps for. It grows with the crowd. */
  pace?: number;
  picks?: Picks;
  /** A line may come twice. */
  lines?: AudienceLine[];
  /** Their lines so far are withdrawn. This applies before `lines`. */
  withdrawn?: FanId[];
  /** For GMs. */
  muted?: { fan: FanId; name: string }[];
  /** For a spectator who gave a token. */
  you?: FanStatus;
}

export type AudienceRequest =
  | { type: 'listen'; token?: string; chat?: boolean }
  | { type: 'react'; taps: Taps }
  | { type: 'pick'; side: string }
  | { type: 'say'; id: string; name: string; text: string }
  | { type: 'mute' | 'unmute'; fan: FanId };

export type AudienceAnswer = { ok: true } & AudienceNews;
