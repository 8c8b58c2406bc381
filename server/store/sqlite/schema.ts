import { Problem } from '../../problem.ts';
import type { Database } from './database.ts';

/** Step N takes the database to format N. A released step never changes: add another. */
export const schemaSteps = [
  `CREATE TABLE tables (
     id TEXT PRIMARY KEY,
     dice_secret TEXT NOT NULL,
     used_at INTEGER NOT NULL,
     gms TEXT NOT NULL
   ) WITHOUT ROWID;

   CREATE TABLE keys (
     table_id TEXT NOT NULL,
     holder TEXT NOT NULL,
     hash TEXT NOT NULL,
     readable TEXT,
     PRIMARY KEY (table_id, holder)
   ) WITHOUT ROWID;

   CREATE TABLE entries (
     table_id TEXT NOT NULL,
     seq INTEGER NOT NULL,
     at INTEGER NOT NULL,
     seat TEXT NOT NULL,
     command_id TEXT NOT NULL,
     starts_fight INTEGER NOT NULL,
     json TEXT NOT NULL,
     PRIMARY KEY (table_id, seq)
   );
   CREATE UNIQUE INDEX entries_by_command ON entries (table_id, seat, command_id);
   CREATE INDEX fight_starts ON entries (table_id, seq) WHERE starts_fight = 1;

   CREATE TABLE checkpoints (
     table_id TEXT NOT NULL,
     seq INTEGER NOT NULL,
     json TEXT NOT NULL,
     PRIMARY KEY (table_id, seq)
   );

   CREATE TABLE portraits (
     table_id TEXT NOT NULL,
     id TEXT NOT NULL,
     base64 TEXT NOT NULL,
     PRIMARY KEY (table_id, id)
   );`,
  // Entries may be in journal format 2. An earlier release then refuses the file, and does not call its tables damaged.
  '',
  `CREATE TABLE contacts (
     owner TEXT NOT NULL,
     id TEXT NOT NULL,
     holder TEXT NOT NULL,
     json TEXT NOT NULL,
     PRIMARY KEY (owner, id)
   );

   CREATE TABLE outbox (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     owner TEXT NOT NULL,
     contact TEXT NOT NULL,
     service TEXT NOT NULL,
     topic TEXT NOT NULL,
     due_at INTEGER NOT NULL,
     expires_at INTEGER,
     attempts INTEGER NOT NULL DEFAULT 0,
     claimed INTEGER NOT NULL DEFAULT 0,
     json TEXT NOT NULL
   );
   CREATE INDEX outbox_queues ON outbox (owner, contact, service, id);

   CREATE TABLE alarms (
     table_id TEXT PRIMARY KEY,
     due_at INTEGER NOT NULL,
     rung INTEGER NOT NULL,
     lost INTEGER NOT NULL
   );
   CREATE INDEX alarms_by_time ON alarms (due_at);

   CREATE TABLE heartbeat (at INTEGER NOT NULL, lost INTEGER NOT NULL);
   INSERT INTO heartbeat VALUES (0, 0);

   CREATE TABLE secrets (name TEXT PRIMARY KEY, json TEXT NOT NULL);

   CREATE TABLE communities (
     id TEXT PRIMARY KEY,
     version INTEGER NOT NULL,
     used_at INTEGER NOT NULL
   );

   CREATE TABLE records (
     community TEXT NOT NULL,
     kind TEXT NOT NULL,
     id TEXT NOT NULL,
     json TEXT NOT NULL,
     PRIMARY KEY (community, kind, id)
   );

   CREATE TABLE listings (
     community TEXT NOT NULL,
     list TEXT NOT NULL,
     place TEXT NOT NULL,
     id TEXT NOT NULL,
     PRIMARY KEY (community, list, place, id)
   ) WITHOUT ROWID;

   CREATE TABLE homes (table_id TEXT PRIMARY KEY, community TEXT NOT NULL);
   CREATE INDEX homes_by_community ON homes (community);`,
];

/** Each holds a table's rows by `table_id`. */
export const tableParts = ['keys', 'entries', 'checkpoints', 'portraits'];

/** Returns the file's format, which is 0 for one that Rodada has never written to. */
export function checkFormat(database: Database, file: string, steps = schemaSteps): number {
  const format = Number(database.value('PRAGMA user_version'));
  if (format > steps.length) {
    throw new Problem(
      `${file} was written by a newer Rodada (data format ${format}; this version reads up to ${steps.length}). ` +
        'Upgrade Rodada, or choose another folder with --data.',
    );
  }
  return format;
}

/** Each step is a transaction, so a file is always in one format or the next. */
export function migrate(database: Database, file: string, steps = schemaSteps): void {
  const format = checkFormat(database, file, steps);
  for (const [index, step] of steps.entries()) {
    if (index >= format) database.exec(`BEGIN IMMEDIATE; ${step} PRAGMA user_version = ${index + 1}; COMMIT;`);
  }
}
