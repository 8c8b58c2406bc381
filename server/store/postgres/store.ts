import type { Pointed } from '#shared/protocol/messages.ts';
import type { SeatId } from '#shared/table/state.ts';
import { describeDatabase } from '../../database-url.ts';
import type { Log } from '../../log.ts';
import type { AudienceNote } from '../audience-notes.ts';
import { besideCreation, besideDeletion, besideEntry, isUnused } from '../beside-journal.ts';
import { removeContactsOf } from '../contacts.ts';
import {
  batchesIn,
  type Cell,
  checkpointRow,
  entryRow,
  fightStartOf,
  keyRow,
  parseSeats,
  portraitRow,
  textOrNull,
} from '../rows.ts';
import type { Sql } from '../sql.ts';
import {
  type Commit,
  type FightStart,
  type Store,
  type StoredKey,
  type StoredPortrait,
  type StoredTable,
  StoreError,
  touchEvery,
  type Watcher,
  type Whereabouts,
  type Work,
} from '../store.ts';
import { cannotUse, Database, type Query, type Statement } from './database.ts';
import { GroupCommit } from './group-commit.ts';
import { insert, insertTable, weighTable } from './inserts.ts';
import { PostgresJournal } from './journal.ts';
import { type Intervals, Peers, usualIntervals } from './peers.ts';
import { prepareSchema } from './schema.ts';

/** Every writer takes this lock first, and so has the table to itself until it commits. */
async function lock(query: Query, table: string): Promise<{ head: number; keyVersion: number }> {
  const [row] = await query('SELECT head, key_version FROM rodada.tables WHERE id = $1 FOR UPDATE', [table]);
  if (!row) throw new StoreError('missing');
  return { head: Number(row[0]), keyVersion: Number(row[1]) };
}

/** Has the other servers read the table's keys and contacts, and weigh its pictures, again. */
const changedOutsideJournal = (table: string): Statement => [
  'UPDATE rodada.tables SET key_version = key_version + 1 WHERE id = $1',
  [table],
];

function statementsOf(table: string, commit: Commit): Statement[] {
  const { entry, checkpoint, key, revoked = [], gms } = commit;
  const [row, snapshot] = [entryRow(entry), checkpoint && checkpointRow(checkpoint)];
  const bytes = Buffer.byteLength(`${row.at(-1)}${snapshot?.at(-1) ?? ''}`);
  const statements: Statement[] = [
    insert('entries', table, [row]),
    [
      'UPDATE rodada.tables SET head = $2, gms = coalesce($3, gms), bytes = bytes + $4 WHERE id = $1',
      [table, entry.seq, gms ? JSON.stringify(gms) : null, bytes],
    ],
  ];
  if (snapshot) statements.push(insert('checkpoints', table, [snapshot]));
  if (key) statements.push(insert('keys', table, [keyRow(key)]));
  if (revoked.length > 0) {
    statements.push(['DELETE FROM rodada.keys WHERE table_id = $1 AND holder = ANY($2)', [table, revoked]]);
  }
  return [...statements, ...besideEntry(table, commit)];
}

/** Any number of servers share one database. */
class PostgresStore extends PostgresJournal implements Store {
  readonly sql: Sql;
  readonly #writes: GroupCommit;
  /** For each open table, the version of its keys that its last transaction saw. */
  readonly #keyVersions = new Map<string, number>();

  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
  ) {
    super(database.query);
    const write: Sql['write'] = (...statements) => database.transaction(({ commit }) => commit(...statements));
    this.sql = { read: database.query, take: database.query, write, writeIf: (...both) => this.#writeIf(...both) };
    this.#writes = new GroupCommit(database);
  }

  create(table: StoredTable): Promise<void> {
    const { id, diceSecret, entries, keys, gms = [], usedAt = Date.now() } = table;
    return this.database.transaction(async ({ query, commit }) => {
      await query(...insertTable([id, diceSecret, usedAt, JSON.stringify(gms), entries.at(-1)?.seq ?? 0]));
      for await (const { part, rows } of batchesIn(table)) await query(...insert(part, id, rows));
      await commit(insert('keys', id, keys.map(keyRow)), weighTable(id), ...besideCreation(table));
    });
  }

  async remove(table: string): Promise<void> {
    await this.sql.write(['DELETE FROM rodada.tables WHERE id = $1', [table]], ...besideDeletion(table));
    this.peers.tell('keys', table);
  }

  async touch(table: string, at: number): Promise<void> {
    const sql = 'UPDATE rodada.tables SET used_at = $2 WHERE id = $1 AND used_at <= $3';
    await this.query(sql, [table, at, at - touchEvery]);
  }

  async removeUnused(since: number, most: number): Promise<string[]> {
    const tables = await this.database.transaction(async ({ query, commit }) => {
      const rows = await query(
        `WITH unused AS MATERIALIZED (SELECT id FROM rodada.tables WHERE ${isUnused} LIMIT $2 FOR UPDATE SKIP LOCKED)
       DELETE FROM rodada.tables USING unused WHERE tables.id = unused.id RETURNING tables.id`,
        [since, most],
      );
      await commit(...rows.map(String).flatMap(besideDeletion));
      return rows.map(String);
    });
    for (const table of tables) this.peers.tell('keys', table);
    return tables;
  }

  diceSecret(table: string): Promise<string | null> {
    return this.#text('SELECT dice_secret FROM rodada.tables WHERE id = $1', [table]);
  }

  async gms(table: string): Promise<SeatId[]> {
    return parseSeats(await this.#text('SELECT gms FROM rodada.tables WHERE id = $1', [table]));
  }

  async transact(table: string, sinceSeq: number, work: Work): Promise<void> {
    if (await this.#commitUnlocked(table, work)) this.peers.tell('entries', table);
    else await this.#commitLocked(table, sinceSeq, work);
  }

  /**
   * Usually no other server has touched the table, so it decides first and checks that in the commit. False if nothing
   * was written. A refusal counts as that too, since only the lock shows that it was made on the latest state.
   */
  async #commitUnlocked(table: string, work: Work): Promise<boolean> {
    const keyVersion = this.#keyVersions.get(table) ?? Number.NaN;
    const decided = Number.isNaN(keyVersion) ? null : await work([], this);
    if (!decided) return false;
    const { entry, ...more } = decided;
    if (Object.values(more).every((each) => each === undefined))
      return this.#writes.add(table, keyVersion, entryRow(entry));
    const isUntouched = 'SELECT 1 FROM rodada.tables WHERE id = $1 AND head = $2 AND key_version = $3 FOR UPDATE';
    return this.#writeIf([isUntouched, [table, entry.seq - 1, keyVersion]], statementsOf(table, decided));
  }

  #commitLocked(table: string, sinceSeq: number, work: Work): Promise<void> {
    return this.database.transaction(async ({ query, commit }) => {
      const journal = new PostgresJournal(query);
      // The second statement starts once the first has the lock, so it sees what the last holder wrote.
      const [{ head, keyVersion }, missed] = await Promise.all([
        lock(query, table),
        journal.entries(table, { after: sinceSeq }),
      ]);
      // As after a restore from a backup: what this server remembers never happened.
      if (head < sinceSeq) throw new StoreError('unknown', new Error('The database is behind this server'));
      const keys = this.#keyVersions.get(table) === keyVersion ? undefined : await journal.keys(table);
      const decided = await work(missed, journal, keys);
      if (this.#keyVersions.has(table)) this.#keyVersions.set(table, keyVersion);
      if (!decided) return;
      await commit(...statementsOf(table, decided));
      this.peers.tell('entries', table);
    });
  }

  async fightStarts(table: string): Promise<FightStart[]> {
    const sql = 'SELECT seq, at FROM rodada.entries WHERE table_id = $1 AND starts_fight = 1 ORDER BY seq';
    return (await this.query(sql, [table])).map(fightStartOf);
  }

  holderOf(table: string, hash: string): Promise<string | null> {
    return this.#text('SELECT holder FROM rodada.keys WHERE table_id = $1 AND hash = $2', [table, hash]);
  }

  putKey(table: string, key: StoredKey): Promise<void> {
    return this.database.transaction(async ({ query, commit }) => {
      await lock(query, table);
      await commit(
        insert('keys', table, [keyRow(key)]),
        ...removeContactsOf(table, key.holder),
        changedOutsideJournal(table),
      );
      this.peers.tell('keys', table);
    });
  }

  async amend(table: string, ...statements: Statement[]): Promise<void> {
    // The first statement also takes the table's lock.
    await this.database.transaction(({ commit }) => commit(changedOutsideJournal(table), ...statements));
    this.peers.tell('keys', table);
    this.peers.tellSelf(table);
  }

  putPortrait(table: string, portrait: StoredPortrait, most: number): Promise<boolean> {
    return this.database.transaction(async ({ query, commit }) => {
      await lock(query, table);
      const others = await query('SELECT FROM rodada.portraits WHERE table_id = $1 AND id <> $2', [table, portrait.id]);
      if (others.length >= most) return false;
      await commit(insert('portraits', table, [portraitRow(portrait)]), changedOutsideJournal(table));
      this.peers.tell('keys', table);
      return true;
    });
  }

  async portrait(table: string, id: string): Promise<Buffer | null> {
    const text = await this.#text('SELECT base64 FROM rodada.portraits WHERE table_id = $1 AND id = $2', [table, id]);
    return text === null ? null : Buffer.from(text, 'base64');
  }

  async portraitIds(table: string): Promise<string[]> {
    const sql = 'SELECT id FROM rodada.portraits WHERE table_id = $1 ORDER BY id COLLATE "C"';
    return (await this.query(sql, [table])).map(String);
  }

  journalBytes(table: string, after: number, last: number): Promise<number> {
    const sql = 'SELECT sum(octet_length(json)) FROM rodada.entries WHERE table_id = $1 AND seq > $2 AND seq <= $3';
    return this.#number(sql, [table, after, last]);
  }

  /** PostgreSQL's own sizes go on counting deleted rows. */
  async size(): Promise<number> {
    const journals = await this.#number('SELECT sum(bytes) FROM rodada.tables', []);
    const communities = await this.#number('SELECT sum(octet_length(json)) FROM rodada.records', []);
    return journals + communities + (await this.#number('SELECT sum(octet_length(base64)) FROM rodada.portraits', []));
  }

  watch(table: string, watcher: Watcher): () => void {
    this.#keyVersions.set(table, Number.NaN);
    const unwatch = this.peers.watch(table, watcher);
    return () => {
      this.#keyVersions.delete(table);
      unwatch();
    };
  }

  shareAudience(table: string, note: AudienceNote): void {
    this.peers.shareAudience(table, note);
  }

  sharePointing(table: string, { seat, at }: Pointed): void {
    this.peers.tell(`point:${seat}:${at.join(':')}`, table);
  }

  sharePresence(table: string, here: Whereabouts): Promise<void> {
    this.peers.share(table, here);
    return this.peers.settled();
  }

  presenceElsewhere(table: string): Promise<Whereabouts> {
    return this.peers.elsewhere(this.query, table);
  }

  async ping(): Promise<void> {
    await this.query('SELECT FROM rodada.format', []);
  }

  isDiskFull(): boolean {
    return false;
  }

  async close(): Promise<void> {
    await this.peers.close();
    await this.database.close();
  }

  #writeIf(guard: Statement, statements: Statement[]): Promise<boolean> {
    return this.database.transaction(async ({ query, commit }) => {
      const holds = (await query(...guard)).length > 0;
      if (holds) await commit(...statements);
      return holds;
    });
  }

  async #number(sql: string, values: Cell[]): Promise<number> {
    return Number((await this.query(sql, values))[0]?.[0] ?? 0);
  }

  async #text(sql: string, values: Cell[]): Promise<string | null> {
    return textOrNull((await this.query(sql, values))[0]?.[0]);
  }
}

/** Connects and brings the schema up to date, or throws a `Problem`. */
export async function openDatabase(url: string): Promise<Database> {
  const database = new Database(url);
  try {
    await prepareSchema(database, describeDatabase(url));
    return database;
  } catch (error) {
    await database.close();
    throw cannotUse(url, error);
  }
}

export async function openPostgresStore(url: string, log: Log, intervals: Intervals = usualIntervals): Promise<Store> {
  return new PostgresStore(await openDatabase(url), new Peers(url, log, intervals));
}
