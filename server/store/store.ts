import type { Pointed, Presence } from '#shared/protocol/messages.ts';
import type { StoredState } from '#shared/table/formats.ts';
import type { Entry } from '#shared/table/journal.ts';
import type { SeatId } from '#shared/table/state.ts';
import type { AudienceNote } from './audience-notes.ts';
import type { Contact } from './contacts.ts';
import type { Mail } from './outbox.ts';
import type { Batch } from './rows.ts';
import type { Sql, Statement } from './sql.ts';

/** What a table's journal weighed after one entry, and the most that it may with its pictures. */
export interface Tally {
  seq: number;
  bytes: number;
  allowance: number;
}

/** A table as it stood after one entry. Stored now and then, it spares reading the journal from its start. */
export interface Checkpoint extends StoredState {
  seq: number;
  at: number;
  /** How many links of the table's dice chains have been revealed. */
  rolls: number;
  /** Absent in those stored before the budgets. */
  tally?: Tally;
}

export interface StoredKey {
  /** A seat's id, `player` for the invitation, or `spectator`. Each holder has one key. */
  holder: string;
  hash: string;
  /** The key itself, for the two that GMs may read again. */
  readable: string | null;
}

export interface StoredPortrait {
  /** A hash of the bytes, so the same picture has the same id at every table. */
  id: string;
  bytes: Buffer;
}

export interface StoredTable {
  id: string;
  /** Every dice chain of the table derives from it, so it never leaves the server. */
  diceSecret: string;
  /** The rows of a journal that is too long to hold at once. If it throws, no table is left. */
  earlier?: AsyncIterable<Batch> | Batch[];
  entries: Entry[];
  checkpoints: Checkpoint[];
  keys: StoredKey[];
  portraits?: StoredPortrait[];
  /** The GMs' seats that have a key. */
  gms?: SeatId[];
  /** The community that it belongs to. */
  home?: string;
  /** Now, unless given. */
  usedAt?: number;
}

/** Written whole or not at all. */
export interface Commit {
  entry: Entry;
  checkpoint?: Checkpoint;
  key?: StoredKey;
  /** The holders whose keys stop working. */
  revoked?: string[];
  /** The GMs' seats, when seats have changed. */
  gms?: SeatId[];
  mail?: Mail;
  /** When the table must next be woken, if that has changed. Null: it need not be. */
  alarm?: number | null;
}

/** Who is at a table, with the seats that have it in sight. Only servers are told those. */
export interface Whereabouts extends Presence {
  looking?: SeatId[];
}

export type FightStart = Pick<Entry, 'seq' | 'at'>;

/** Both bounds are exclusive. */
export interface Range {
  after?: number;
  before?: number;
  limit?: number;
  /** Start from the end, so that `limit` keeps the newest. */
  newestFirst?: boolean;
}

export interface Journal {
  entries(table: string, range: Range): Promise<Entry[]>;
  /** The newest checkpoint, or the newest at or before `upTo`. */
  checkpoint(table: string, upTo?: number): Promise<Checkpoint | null>;
  /** The entry that a command made, if it was ever accepted. */
  seqOf(table: string, seat: SeatId | null, commandId: string): Promise<number | null>;
  pictureBytes(table: string): Promise<number>;
  contacts(table: string): Promise<Contact[]>;
}

/** Hears what other servers do to a table. A call too many does no harm. */
export interface Watcher {
  /**
   * There may be new entries and, unless `keysToo` is false, other keys or contacts, more pictures or no table any more.
   * Resolves to false if they could not be read.
   */
  changed(keysToo?: boolean): Promise<boolean>;
  presence(elsewhere: Whereabouts): void;
  pointed?(pointed: Pointed): void;
  audience?(note: AudienceNote): void;
}

/** `keys` is given whenever another server may have replaced one, or stored a picture or a contact, since the last transaction. */
export type Work = (missed: Entry[], journal: Journal, keys?: StoredKey[]) => Promise<Commit | null>;

/** The time at which a table was last used is kept no finer than this, which spares most visits a write. */
export const touchEvery = 3_600_000;

/** Every failure is a `StoreError`. */
export interface Store extends Journal {
  /** For what is kept alike in both databases: contacts, the outbox, alarms, communities and the push keys. */
  readonly sql: Sql;

  create(table: StoredTable): Promise<void>;
  remove(table: string): Promise<void>;
  /** Records that the table was in use at that time. */
  touch(table: string, at: number): Promise<void>;
  /** Removes up to `most` tables that were last used before `since`, as was any community of theirs, and returns their ids. */
  removeUnused(since: number, most: number): Promise<string[]>;
  diceSecret(table: string): Promise<string | null>;
  /** Kept apart from the journal, so that it is known who may delete a table whose journal cannot be read. */
  gms(table: string): Promise<SeatId[]>;

  /**
   * Gives `work` the table to itself, with the entries after `sinceSeq`, and resolves once what it returns is durable.
   * `work` reads through `journal`, and may run twice, of which only the last counts.
   * The caller keeps one transaction in flight per table.
   * It fails for an entry whose command id the table already has from that seat.
   */
  transact(table: string, sinceSeq: number, work: Work): Promise<void>;
  /** When each fight started, oldest first. */
  fightStarts(table: string): Promise<FightStart[]>;

  holderOf(table: string, hash: string): Promise<string | null>;
  keys(table: string): Promise<StoredKey[]>;
  /** Replaces the holder's key, and removes their contacts. */
  putKey(table: string, key: StoredKey): Promise<void>;
  /** Changes a table's contacts in one commit, and has every server that holds the table read them again. */
  amend(table: string, ...statements: Statement[]): Promise<void>;

  /** False, and nothing is written, when the table already has `most` other portraits. */
  putPortrait(table: string, portrait: StoredPortrait, most: number): Promise<boolean>;
  portrait(table: string, id: string): Promise<Buffer | null>;
  portraitIds(table: string): Promise<string[]>;

  /** The JSON of the entries after `after`, up to and with `last`. */
  journalBytes(table: string, after: number, last: number): Promise<number>;
  /** Roughly what all tables take. */
  size(): Promise<number>;

  /** Lasts while the table is in this server's memory. Returns the function that ends it. */
  watch(table: string, watcher: Watcher): () => void;
  /** Tells the other servers who is connected to this one. */
  sharePresence(table: string, here: Whereabouts): Promise<void>;
  presenceElsewhere(table: string): Promise<Whereabouts>;
  /** Passes it on to the other servers, if they can be reached. */
  sharePointing(table: string, pointed: Pointed): void;
  shareAudience(table: string, note: AudienceNote): void;

  ping(): Promise<void>;
  /** False where the disk is not this server's to look at. */
  isDiskFull(): boolean;
  close(): Promise<void>;
}

/** `failed`: nothing was written. `unknown`: it may have been. `damaged` and `missing` concern one table. */
export type Fault = 'failed' | 'unknown' | 'damaged' | 'missing';

export class StoreError extends Error {
  constructor(
    readonly fault: Fault,
    cause?: unknown,
  ) {
    super(`Store fault: ${fault}`, { cause });
  }
}

export const hasFault = (error: unknown, fault: Fault): boolean => error instanceof StoreError && error.fault === fault;
