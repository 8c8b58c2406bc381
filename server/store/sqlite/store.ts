import type { Presence } from '#shared/protocol/messages.ts';
import type { Entry } from '#shared/table/journal.ts';
import type { SeatId } from '#shared/table/state.ts';
import { besideCreation, besideEntry } from '../beside-journal.ts';
import { type Contact, readContacts, removeContactsOf } from '../contacts.ts';
import { releaseClaims } from '../outbox.ts';
import {
  type Batch,
  batchesIn,
  checkpointRow,
  entryRow,
  fightStartOf,
  keyRow,
  parseSeats,
  parseStored,
  portraitRow,
  storedKeyOf,
  textOrNull,
} from '../rows.ts';
import type { Sql, Statement } from '../sql.ts';
import {
  type Checkpoint,
  type FightStart,
  type Range,
  type Store,
  type StoredKey,
  type StoredPortrait,
  type StoredTable,
  StoreError,
  touchEvery,
  type Watcher,
  type Work,
} from '../store.ts';
import type { Database } from './database.ts';
import { Eraser } from './eraser.ts';
import { claimFolder } from './folder.ts';
import { GroupCommit } from './group-commit.ts';
import { Reserve } from './reserve.ts';
import { runAll, sqlOn } from './sql.ts';

const end = Number.MAX_SAFE_INTEGER;

const insertEntry = 'INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)';
const insertUnlessRepeated = `${insertEntry} ON CONFLICT (table_id, seat, command_id) DO NOTHING`;

const inserts: Record<Batch['part'], string> = {
  entries: insertEntry,
  checkpoints: 'INSERT INTO checkpoints VALUES (?, ?, ?)',
  portraits: 'INSERT OR IGNORE INTO portraits VALUES (?, ?, ?)',
};

/** One server has the file to itself, so there is nobody to hear from and nobody to tell. */
export class SqliteStore implements Store {
  readonly sql: Sql;
  readonly #writes: GroupCommit;
  readonly #watchers = new Map<string, Watcher>();
  readonly #eraser: Eraser;
  /** The last `seq` written to each open table, which saves a query per command. */
  readonly #heads = new Map<string, number>();

  constructor(
    readonly database: Database,
    private readonly reserve: Reserve,
    private readonly release: () => void,
  ) {
    this.#writes = new GroupCommit(database);
    this.sql = sqlOn(database, this.#writes);
    this.#eraser = new Eraser(database, this.#writes, reserve);
    reserve.fill();
  }

  /** A long journal goes in several commits, between which other tables play. The table exists from the last one. */
  async create(table: StoredTable): Promise<void> {
    const { id, diceSecret, keys, gms = [], usedAt = Date.now() } = table;
    let last: Batch | undefined;
    let begun = false;
    try {
      for await (const batch of batchesIn(table)) {
        const before = last;
        if (before) begun = await this.#writes.add(() => this.#insert(id, before)).then(() => true);
        last = batch;
      }
      await this.#writes.add(() => {
        if (last) this.#insert(id, last);
        this.database.run('INSERT INTO tables VALUES (?, ?, ?, ?)', [id, diceSecret, usedAt, JSON.stringify(gms)]);
        for (const key of keys) this.#insertKey(id, key);
        runAll(this.database, besideCreation(table));
      });
    } catch (error) {
      if (begun) await this.remove(id).catch(() => undefined);
      throw error;
    }
  }

  /** Erases half-made tables and frees claimed letters, as a crash leaves them. Call it before any table is made. */
  async removeUnfinished(): Promise<void> {
    await this.#eraser.eraseLeftovers();
    await this.sql.write(releaseClaims);
  }

  remove(table: string): Promise<void> {
    this.#heads.delete(table);
    return this.#eraser.erase(table);
  }

  async touch(table: string, at: number): Promise<void> {
    if (!this.database.value('SELECT 1 FROM tables WHERE id = ? AND used_at <= ?', [table, at - touchEvery])) return;
    await this.#writes.add(() => this.database.run('UPDATE tables SET used_at = ? WHERE id = ?', [at, table]));
  }

  async removeUnused(since: number, most: number): Promise<string[]> {
    const tables = await this.#eraser.unlistUnused(since, most);
    for (const table of tables) await this.remove(table);
    return tables;
  }

  async gms(table: string): Promise<SeatId[]> {
    return parseSeats(this.database.value('SELECT gms FROM tables WHERE id = ?', [table]));
  }

  async diceSecret(table: string): Promise<string | null> {
    return textOrNull(this.database.value('SELECT dice_secret FROM tables WHERE id = ?', [table]));
  }

  async transact(table: string, sinceSeq: number, work: Work): Promise<void> {
    const current = this.#heads.get(table) === sinceSeq;
    if (!current) this.#mustExist(table);
    const commit = await work(current ? [] : await this.entries(table, { after: sinceSeq }), this);
    if (!commit) return;
    const { entry, checkpoint, key, revoked = [], gms } = commit;
    // A write that fails may leave the head unknown.
    this.#heads.set(table, Number.NaN);
    let isNew = false;
    await this.#writes.add(() => {
      // A repeat is no error here, or every other table's entry in this commit would be written again on its own.
      isNew = this.database.run(insertUnlessRepeated, [table, ...entryRow(entry)]) > 0;
      if (!isNew) return;
      if (checkpoint) this.#insert(table, { part: 'checkpoints', rows: [checkpointRow(checkpoint)] });
      if (key) this.#insertKey(table, key);
      if (gms) this.database.run('UPDATE tables SET gms = ? WHERE id = ?', [JSON.stringify(gms), table]);
      for (const holder of revoked) {
        this.database.run('DELETE FROM keys WHERE table_id = ? AND holder = ?', [table, holder]);
      }
      runAll(this.database, besideEntry(table, commit));
    });
    if (!isNew) throw new StoreError('failed', new Error('The command id is taken'));
    this.#heads.set(table, entry.seq);
  }

  async entries(table: string, { after = 0, before = end, limit = -1, newestFirst }: Range): Promise<Entry[]> {
    const order = newestFirst ? 'DESC' : 'ASC';
    const sql = `SELECT json FROM entries WHERE table_id = ? AND seq > ? AND seq < ? ORDER BY seq ${order} LIMIT ?`;
    return this.database.rows(sql, [table, after, before, limit]).map(([json]) => parseStored<Entry>(json));
  }

  async checkpoint(table: string, upTo = end): Promise<Checkpoint | null> {
    const sql = 'SELECT json FROM checkpoints WHERE table_id = ? AND seq <= ? ORDER BY seq DESC LIMIT 1';
    const json = this.database.value(sql, [table, upTo]);
    return json === null ? null : parseStored<Checkpoint>(json);
  }

  async seqOf(table: string, seat: SeatId | null, commandId: string): Promise<number | null> {
    const sql = 'SELECT seq FROM entries WHERE table_id = ? AND seat = ? AND command_id = ?';
    const seq = this.database.value(sql, [table, seat ?? '', commandId]);
    return seq === null ? null : Number(seq);
  }

  async fightStarts(table: string): Promise<FightStart[]> {
    const sql =
      'SELECT seq, at FROM entries INDEXED BY fight_starts WHERE table_id = ? AND starts_fight = 1 ORDER BY seq';
    return this.database.rows(sql, [table]).map(fightStartOf);
  }

  async holderOf(table: string, hash: string): Promise<string | null> {
    return textOrNull(this.database.value('SELECT holder FROM keys WHERE table_id = ? AND hash = ?', [table, hash]));
  }

  async keys(table: string): Promise<StoredKey[]> {
    return this.database.rows('SELECT holder, hash, readable FROM keys WHERE table_id = ?', [table]).map(storedKeyOf);
  }

  putKey(table: string, key: StoredKey): Promise<void> {
    return this.#writes.add(() => {
      this.#mustExist(table);
      this.#insertKey(table, key);
      runAll(this.database, removeContactsOf(table, key.holder));
    });
  }

  contacts(table: string): Promise<Contact[]> {
    return readContacts(this.sql.read, table);
  }

  async amend(table: string, ...statements: Statement[]): Promise<void> {
    await this.sql.write(...statements);
    void this.#watchers.get(table)?.changed();
  }

  async putPortrait(table: string, portrait: StoredPortrait, most: number): Promise<boolean> {
    let fits = false;
    await this.#writes.add(() => {
      this.#mustExist(table);
      const others = 'SELECT count(*) FROM portraits WHERE table_id = ? AND id <> ?';
      fits = Number(this.database.value(others, [table, portrait.id])) < most;
      if (fits) this.#insert(table, { part: 'portraits', rows: [portraitRow(portrait)] });
    });
    return fits;
  }

  async portrait(table: string, id: string): Promise<Buffer | null> {
    const text = this.database.value('SELECT base64 FROM portraits WHERE table_id = ? AND id = ?', [table, id]);
    return typeof text === 'string' ? Buffer.from(text, 'base64') : null;
  }

  async portraitIds(table: string): Promise<string[]> {
    return this.database.rows('SELECT id FROM portraits WHERE table_id = ? ORDER BY id', [table]).map(String);
  }

  async journalBytes(table: string, after: number, last: number): Promise<number> {
    const sql = 'SELECT total(octet_length(json)) FROM entries WHERE table_id = ? AND seq > ? AND seq <= ?';
    return Number(this.database.value(sql, [table, after, last]));
  }

  async pictureBytes(table: string): Promise<number> {
    return Number(this.database.value('SELECT total(octet_length(base64)) FROM portraits WHERE table_id = ?', [table]));
  }

  async size(): Promise<number> {
    const pragma = (name: string): number => Number(this.database.value(`PRAGMA ${name}`));
    return (pragma('page_count') - pragma('freelist_count')) * pragma('page_size');
  }

  watch(table: string, watcher: Watcher): () => void {
    this.#watchers.set(table, watcher);
    return () => {
      this.#watchers.delete(table);
      this.#heads.delete(table);
    };
  }

  sharePresence(): Promise<void> {
    return Promise.resolve();
  }

  async presenceElsewhere(): Promise<Presence> {
    return { online: [], watching: 0 };
  }

  shareAudience(): void {
    // There is no other server.
  }

  sharePointing(): void {
    // There is no other server.
  }

  async ping(): Promise<void> {
    this.database.value('SELECT id FROM tables LIMIT 1');
  }

  isDiskFull(): boolean {
    return this.reserve.isDiskFull;
  }

  async close(): Promise<void> {
    this.#writes.flush();
    this.#eraser.emptyWriteAheadLog();
    this.release();
  }

  #mustExist(table: string): void {
    if (this.database.value('SELECT 1 FROM tables WHERE id = ?', [table]) === null) throw new StoreError('missing');
  }

  #insert(table: string, { part, rows }: Batch): void {
    for (const row of rows) this.database.run(inserts[part], [table, ...row]);
  }

  #insertKey(table: string, key: StoredKey): void {
    this.database.run('INSERT OR REPLACE INTO keys VALUES (?, ?, ?, ?)', [table, ...keyRow(key)]);
  }
}

export function openSqliteStore(folder: string): SqliteStore {
  const { database, release } = claimFolder(folder);
  return new SqliteStore(database, new Reserve(folder), release);
}
