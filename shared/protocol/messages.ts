import type { Patch } from 'immer';
import type { RulesetId } from '../base/keys.ts';
import type { Refusal } from '../base/refusal.ts';
import type { Square } from '../map/squares.ts';
import type { LogEntry } from '../table/journal.ts';
import type { SeatId, Viewer } from '../table/state.ts';
import type { TableView } from '../table/views.ts';
import type { DiscordFault } from './alerts.ts';
import type { AudienceAnswer, AudienceNews, AudienceRequest } from './audience.ts';

/** Rises when a page of the version before would misread what the server sends. */
export const protocolVersion = 2;

/** What a client connects with, as Socket.IO's `auth`. */
export interface Handshake {
  table: string;
  key: string;
  /** The version that the client was written for. Left out, it is 1. */
  protocol?: number;
  /** The newest compact form that the client can read. Left out, updates come as JSON. */
  codec?: number;
}

export interface Snapshot {
  seq: number;
  you: Viewer;
  view: TableView;
  commitment: string;
  /** The server's clock, which deadlines are set by. */
  now: number;
  /** The server's own version. A client of version 1 is not told. */
  protocol?: number;
}

export interface Update extends LogEntry {
  patch: Patch[];
}

export interface LogPage {
  entries: LogEntry[];
  more: boolean;
}

export interface PastFight {
  /** Counts from 1 at each table. */
  number: number;
  /** The `seq` of its first entry. */
  began: number;
  at: number;
  /** The `seq` at which the next fight began. */
  before: number | null;
  fighters: { name: string; side: string }[];
}

export interface FightList {
  fights: PastFight[];
  more: boolean;
}

export interface ReplayPage {
  /** The view before the first step. */
  view: TableView;
  steps: Update[];
  /** The `after` of the following page. */
  next: number | null;
}

export interface Presence {
  online: SeatId[];
  watching: number;
}

/** Someone seated has pointed at a square. It is not journalled. */
export interface Pointed {
  seat: SeatId;
  at: Square;
}

export type Refused = Refusal & { message: string };
export type Ack = { ok: true; seq: number } | Refused;

export interface ServerEvents {
  snapshot(snapshot: Snapshot): void;
  update(update: Update): void;
  /** The same, in the compact form. */
  u(packed: string): void;
  presence(presence: Presence): void;
  pointed(pointed: Pointed): void;
  /** Only after the connection has sent `listen`. */
  audience(news: AudienceNews): void;
  /** For GMs: an invitation may have been replaced, so any that was read before is worth reading again. */
  linksChanged(): void;
  /** For GMs: the table has used this many percent of its room. At 100 it takes no more commands. */
  nearlyFull(percent: number): void;
  /** For GMs: the table's Discord webhook has started or stopped failing. */
  discordFault(fault: DiscordFault | null): void;
  /** The last word before the server closes a connection that must not come back. */
  dismissed(refusal: Refused): void;
}

export interface ClientEvents {
  command(command: unknown, acknowledge: (ack: Ack) => void): void;
  point(at: Square, acknowledge: (answer: { ok: true } | Refused) => void): void;
  audience(request: AudienceRequest, acknowledge?: (answer: AudienceAnswer | Refused) => void): void;
  /** Whether the page is in sight. A connection counts as looking until it says otherwise. */
  looking(isLooking: boolean): void;
  /** Answered at once, with the server's clock. */
  ping(acknowledge: (answer: { now: number }) => void): void;
}

export interface CreatedTable {
  id: string;
  keys: { gm: string; player: string; spectator: string };
}

/** What a key opens, for the join page and the home page. */
export interface TableSummary {
  id: string;
  name: string;
  ruleset: RulesetId;
  role: Viewer['role'] | 'invitation';
  closed: boolean;
  /** The table is waiting for this seat. */
  waiting: boolean;
  /** Only if asked for with `?phase`, and not with the invitation. */
  phase?: TableView['fight']['phase'];
}

export interface Invitations {
  /** A community's table has none. */
  player?: string;
  spectator: string;
  /** The operator's `--public-url`, if any. */
  publicUrl: string | null;
  /** The server listens on a loopback address only. */
  loopback: boolean;
  /** Where the server can be reached on its own network. */
  lanUrls: string[];
}
