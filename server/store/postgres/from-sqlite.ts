import { createHash } from 'node:crypto';
import { movedAlarm } from '../alarms.ts';
import type { Cell } from '../rows.ts';
import type { Database as Sqlite } from '../sqlite/database.ts';
import type { Database, Statement, Transaction } from './database.ts';
import { insert, insertTable, type Part, parts, rowsPerInsert, weighTable } from './inserts.ts';

/** `diverged`: it was copied before, and has been played in SQLite since. */
export type Outcome = 'copied' | 'present' | 'diverged';

const cell = (value: unknown): Cell => (value === null || typeof value === 'number' ? value : String(value));

/** Each part's first column is its key within a table. */
function* batches(from: Sqlite, part: Part, table: string): Generator<Cell[][]> {
  const columns = Object.keys(parts[part]);
  const [key] = columns;
  const sql = `SELECT ${columns.join()} FROM ${part} WHERE table_id = ? AND ${key} > ? ORDER BY ${key} LIMIT ?`;
  for (let after: Cell = key === 'seq' ? -1 : ''; ;) {
    const rows: Cell[][] = from.rows(sql, [table, after, rowsPerInsert]).map((row) => row.map(cell));
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = last[0] ?? null;
  }
}

/** The rows that a query finds in SQLite, as statements that add them to the same columns in PostgreSQL. */
function copies(from: Sqlite, part: string, columns: string, which = '', values: Cell[] = []): Statement[] {
  const places = columns.split(',').map((_, index) => `$${index + 1}`);
  const sql = `INSERT INTO rodada.${part} (${columns}) VALUES (${places.join()}) ON CONFLICT DO NOTHING`;
  return from.rows(`SELECT ${columns} FROM ${part} ${which}`, values).map((row) => [sql, row.map(cell)]);
}

/** What a table or a community has to send, and where. */
const mailOf = (from: Sqlite, owner: string): Statement[] => [
  ...copies(from, 'contacts', 'owner, id, holder, json', 'WHERE owner = ?', [owner]),
  ...copies(from, 'outbox', 'owner, contact, service, topic, due_at, expires_at, json', 'WHERE owner = ? ORDER BY id', [
    owner,
  ]),
];

const besideJournal = (from: Sqlite, table: string): Statement[] => [
  ...mailOf(from, table),
  ...copies(from, 'homes', 'table_id, community', 'WHERE table_id = ?', [table]),
  ...from.rows('SELECT 1 FROM alarms WHERE table_id = ?', [table]).map(() => movedAlarm(table)),
];

/** Runs `copy` unless an earlier run has. The fingerprint tells whether the original has changed since. */
function once(
  to: Database,
  id: string,
  fingerprint: string,
  copy: (transaction: Transaction) => Promise<void>,
): Promise<Outcome> {
  return to.transaction(async (transaction) => {
    const { query } = transaction;
    const claim = 'INSERT INTO rodada.migrated VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING table_id';
    if ((await query(claim, [id, fingerprint])).length > 0) return copy(transaction).then(() => 'copied');
    const [row] = await query('SELECT fingerprint FROM rodada.migrated WHERE table_id = $1', [id]);
    return row?.[0] === fingerprint ? 'present' : 'diverged';
  });
}

/** Copies a community whole or not at all. Call it after its tables have been copied. */
export function copyCommunity(from: Sqlite, to: Database, id: string): Promise<Outcome> {
  const version = String(from.value('SELECT version FROM communities WHERE id = ?', [id]));
  return once(to, id, version, async ({ query, commit }) => {
    const rows = [
      ...copies(from, 'records', 'community, kind, id, json', 'WHERE community = ?', [id]),
      ...copies(from, 'listings', 'community, list, place, id', 'WHERE community = ?', [id]),
    ];
    while (rows.length > 0) await Promise.all(rows.splice(0, rowsPerInsert).map((row) => query(...row)));
    await commit(...copies(from, 'communities', 'id, version, used_at', 'WHERE id = ?', [id]), ...mailOf(from, id));
  });
}

/** A database that has push keys of its own keeps them. Each browser then subscribes again at its next visit. */
export const copySecrets = (from: Sqlite, to: Database): Promise<void> =>
  to.transaction(({ commit }) => commit(...copies(from, 'secrets', 'name, json')));

/** Copies a table whole or not at all. Its rows are not parsed, so a damaged table arrives as it was. */
export function copyTable(from: Sqlite, to: Database, table: string): Promise<Outcome> {
  const head = Number(from.value('SELECT max(seq) FROM entries WHERE table_id = ?', [table]));
  const keys = from.rows('SELECT hash FROM keys WHERE table_id = ? ORDER BY holder', [table]);
  const fingerprint = createHash('sha256').update(`${head} ${keys.join()}`).digest('base64url');

  return once(to, table, fingerprint, async ({ query, commit }) => {
    const [[secret, usedAt, gms] = []] = from.rows('SELECT dice_secret, used_at, gms FROM tables WHERE id = ?', [
      table,
    ]);
    await query(...insertTable([table, cell(secret), cell(usedAt), cell(gms), head]));
    for (const part of Object.keys(parts).filter((name): name is Part => name in parts)) {
      for (const rows of batches(from, part, table)) await query(...insert(part, table, rows));
    }
    await commit(weighTable(table), ...besideJournal(from, table));
  });
}
