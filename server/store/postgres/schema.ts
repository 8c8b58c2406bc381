import { Problem } from '../../problem.ts';
import type { Database } from './database.ts';

/**
 * Step N takes the database to format N. A released step never changes: add another.
 * JSON is kept as `text`, because `jsonb` refuses the escapes for NUL and for lone surrogates.
 */
const steps = [
  `CREATE TABLE rodada.tables (
     id text PRIMARY KEY,
     dice_secret text NOT NULL,
     used_at bigint NOT NULL,
     gms text NOT NULL,
     head bigint NOT NULL,
     key_version bigint NOT NULL DEFAULT 0
   );

   CREATE TABLE rodada.keys (
     table_id text NOT NULL REFERENCES rodada.tables ON DELETE CASCADE,
     holder text NOT NULL,
     hash text NOT NULL,
     readable text,
     PRIMARY KEY (table_id, holder)
   );

   CREATE TABLE rodada.entries (
     table_id text NOT NULL REFERENCES rodada.tables ON DELETE CASCADE,
     seq bigint NOT NULL,
     at bigint NOT NULL,
     seat text NOT NULL,
     command_id text NOT NULL,
     starts_fight smallint NOT NULL,
     json text NOT NULL,
     PRIMARY KEY (table_id, seq)
   );
   -- The command id comes first, so that no plan reads a table's whole journal through this index, or the reverse.
   CREATE UNIQUE INDEX entries_by_command ON rodada.entries (command_id, table_id, seat);
   CREATE INDEX fight_starts ON rodada.entries (table_id, seq) WHERE starts_fight = 1;

   CREATE TABLE rodada.checkpoints (
     table_id text NOT NULL REFERENCES rodada.tables ON DELETE CASCADE,
     seq bigint NOT NULL,
     json text NOT NULL,
     PRIMARY KEY (table_id, seq)
   );

   CREATE TABLE rodada.portraits (
     table_id text NOT NULL REFERENCES rodada.tables ON DELETE CASCADE,
     id text NOT NULL,
     base64 text NOT NULL,
     PRIMARY KEY (table_id, id)
   );

   CREATE UNLOGGED TABLE rodada.presence (
     table_id text NOT NULL,
     server text NOT NULL,
     json text NOT NULL,
     expires timestamptz NOT NULL,
     PRIMARY KEY (table_id, server)
   );

   -- Outlives its table, so that a second migration does not bring back what was deleted since the first.
   CREATE TABLE rodada.migrated (
     table_id text PRIMARY KEY,
     fingerprint text NOT NULL
   );`,
  // Entries may be in journal format 2. An earlier release then refuses to start, and does not call tables damaged.
  '',
  `ALTER TABLE rodada.tables ADD COLUMN IF NOT EXISTS bytes bigint NOT NULL DEFAULT 0;
   UPDATE rodada.tables SET bytes =
     (SELECT coalesce(sum(octet_length(json)), 0) FROM rodada.entries WHERE table_id = tables.id) +
     (SELECT coalesce(sum(octet_length(json)), 0) FROM rodada.checkpoints WHERE table_id = tables.id);`,
  `CREATE TABLE rodada.contacts (
     owner text NOT NULL,
     id text COLLATE "C" NOT NULL,
     holder text NOT NULL,
     json text NOT NULL,
     PRIMARY KEY (owner, id)
   );

   CREATE TABLE rodada.outbox (
     id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     owner text NOT NULL,
     contact text NOT NULL,
     service text NOT NULL,
     topic text NOT NULL,
     due_at bigint NOT NULL,
     expires_at bigint,
     attempts bigint NOT NULL DEFAULT 0,
     claimed bigint NOT NULL DEFAULT 0,
     json text NOT NULL
   );
   CREATE INDEX outbox_queues ON rodada.outbox (owner, contact, service, id);

   CREATE TABLE rodada.alarms (
     table_id text PRIMARY KEY,
     due_at bigint NOT NULL,
     rung bigint NOT NULL,
     lost bigint NOT NULL
   );
   CREATE INDEX alarms_by_time ON rodada.alarms (due_at);

   CREATE TABLE rodada.heartbeat (at bigint NOT NULL, lost bigint NOT NULL);
   INSERT INTO rodada.heartbeat VALUES (0, 0);

   CREATE TABLE rodada.secrets (name text PRIMARY KEY, json text NOT NULL);

   CREATE TABLE rodada.communities (
     id text PRIMARY KEY,
     version bigint NOT NULL,
     used_at bigint NOT NULL
   );

   CREATE TABLE rodada.records (
     community text NOT NULL,
     kind text NOT NULL,
     id text COLLATE "C" NOT NULL,
     json text NOT NULL,
     PRIMARY KEY (community, kind, id)
   );

   CREATE TABLE rodada.listings (
     community text NOT NULL,
     list text NOT NULL,
     place text COLLATE "C" NOT NULL,
     id text COLLATE "C" NOT NULL,
     PRIMARY KEY (community, list, place, id)
   );

   CREATE TABLE rodada.homes (table_id text PRIMARY KEY, community text NOT NULL);
   CREATE INDEX homes_by_community ON rodada.homes (community);`,
];

/** Any number would do: these are the letters of "rodada". */
const schemaLock = 0x726f64616461;

/** Servers that start together take turns here, and all but the first find nothing to do. */
export function prepareSchema(database: Database, name: string): Promise<void> {
  return database.transaction(async ({ query, commit }) => {
    const [[encoding] = []] = await query('SHOW server_encoding');
    if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
      throw new Problem(`${name} keeps text as ${encoding}. Create a database with ENCODING 'UTF8' for Rodada.`);
    }
    await query(`SELECT pg_advisory_xact_lock(${schemaLock})`);
    const found = await query(`SELECT FROM pg_tables WHERE schemaname = 'rodada' AND tablename = 'format'`);
    if (found.length === 0) {
      await query('CREATE SCHEMA IF NOT EXISTS rodada');
      await query('CREATE TABLE rodada.format AS SELECT 0 AS version');
    }
    const [[version] = []] = await query('SELECT version FROM rodada.format');
    const format = Number(version);
    if (format > steps.length) {
      throw new Problem(
        `${name} was written by a newer Rodada (data format ${format}; this version reads up to ${steps.length}). ` +
          'Upgrade Rodada.',
      );
    }
    if (format === steps.length) return;
    for (const step of steps.slice(format)) await query(step);
    await commit(['UPDATE rodada.format SET version = $1', [steps.length]]);
  });
}
