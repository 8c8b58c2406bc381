// Copies what can be read of one table from a damaged database to another, which is attached as `copy`.
// No transaction is used, because SQLite takes no more writes in one that has met damage.
import { hasFault } from '../store.ts';
import type { Database } from './database.ts';
import { tableParts } from './schema.ts';

/** A damaged index loses no row: another one, or reading all rows, may still find them. */
const ways = {
  keys: [''],
  entries: ['INDEXED BY sqlite_autoindex_entries_1', 'INDEXED BY entries_by_command', 'NOT INDEXED'],
  checkpoints: ['', 'NOT INDEXED'],
  portraits: ['', 'NOT INDEXED'],
};
type Part = keyof typeof ways;

/** Only the checkpoints from an import on know where its new dice chain starts. */
const importWithoutCheckpoint = `
  SELECT 1 FROM copy.entries WHERE table_id = ? AND seat = '' AND command_id LIKE 'import:%'
  AND seq > (SELECT coalesce(max(seq), 0) FROM copy.checkpoints WHERE table_id = entries.table_id)`;

/** Returns false if it met damage. */
function succeeds(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (hasFault(error, 'damaged')) return false;
    throw error;
  }
}

const copyAll = (database: Database, part: Part, table: string): boolean =>
  ways[part].some((way) =>
    succeeds(() =>
      database.run(`INSERT INTO copy.${part} SELECT * FROM main.${part} ${way} WHERE table_id = ?`, [table]),
    ),
  );

function copyReadable(database: Database, part: Part, table: string): void {
  if (copyAll(database, part, table)) return;
  succeeds(() => {
    for (const [row] of database.rows(`SELECT rowid FROM main.${part} WHERE table_id = ?`, [table]))
      succeeds(() =>
        database.run(`INSERT INTO copy.${part} SELECT * FROM main.${part} WHERE rowid = ?`, [Number(row)]),
      );
  });
}

/** Returns whether the table was saved. It needs its keys and its whole journal, and can spare a checkpoint or a picture. */
export function rescueTable(database: Database, table: string): boolean {
  // A server may be playing on, and no checkpoint may be ahead of the journal.
  copyReadable(database, 'checkpoints', table);
  if (copyAll(database, 'keys', table) && copyAll(database, 'entries', table)) {
    copyReadable(database, 'portraits', table);
    const register = (): number =>
      database.run('INSERT INTO copy.tables SELECT * FROM main.tables WHERE id = ?', [table]);
    if (database.rows(importWithoutCheckpoint, [table]).length === 0 && succeeds(register)) return true;
  }
  for (const part of tableParts) database.run(`DELETE FROM copy.${part} WHERE table_id = ?`, [table]);
  return false;
}

/** Returns the communities that could not be read whole. A database from an earlier release has none. */
export function rescueCommunities(database: Database): string[] {
  let ids: string[] = [];
  if (database.rows(`SELECT 1 FROM copy.sqlite_schema WHERE name = 'communities'`).length === 0) return ids;
  if (!succeeds(() => (ids = database.rows('SELECT id FROM main.communities').map(String)))) return ['all communities'];
  const parts = Object.entries({ records: 'community', listings: 'community', communities: 'id' });
  return ids.filter((id) => {
    const copy = ([part, column]: string[]): boolean =>
      succeeds(() => database.run(`INSERT INTO copy.${part} SELECT * FROM main.${part} WHERE ${column} = ?`, [id]));
    if (parts.every(copy)) return false;
    for (const [part, column] of parts) database.run(`DELETE FROM copy.${part} WHERE ${column} = ?`, [id]);
    return true;
  });
}

const ofSaved = 'WHERE owner IN (SELECT id FROM copy.tables UNION SELECT id FROM copy.communities)';

/** Each query takes the rows of what was saved. A database from an earlier release has none of these parts. */
const besideJournals = {
  secrets: '',
  heartbeat: '',
  alarms: 'WHERE table_id IN (SELECT id FROM copy.tables)',
  contacts: ofSaved,
  outbox: ofSaved,
  homes: 'WHERE table_id IN (SELECT id FROM copy.tables) AND community IN (SELECT id FROM copy.communities)',
};

/** Call it last. No table needs any of this in order to open. */
export function rescueTheRest(database: Database): void {
  const present = database.rows('SELECT name FROM copy.sqlite_schema').map(String);
  for (const [part, which] of Object.entries(besideJournals)) {
    if (!present.includes(part)) continue;
    // The heartbeat has its one row already, which this replaces.
    const columns = database.rows(`SELECT name FROM pragma_table_info('${part}', 'copy')`).join();
    succeeds(() =>
      database.run(`REPLACE INTO copy.${part} (rowid, ${columns}) SELECT rowid, ${columns} FROM main.${part} ${which}`),
    );
  }
}
