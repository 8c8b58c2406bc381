import { readFlags, type Run } from '../config.ts';
import { describeDatabase } from '../database-url.ts';
import { Problem } from '../problem.ts';
import { releaseClaims } from '../store/outbox.ts';
import { cannotUse } from '../store/postgres/database.ts';
import { copySecrets, copyTable, type Outcome } from '../store/postgres/from-sqlite.ts';
import { openDatabase } from '../store/postgres/store.ts';
import type { Database as Sqlite } from '../store/sqlite/database.ts';
import { claimFolder, existingDatabase } from '../store/sqlite/folder.ts';
import { runAll } from '../store/sqlite/sql.ts';

async function copyAll(from: Sqlite, url: string): Promise<Record<Outcome, string[]>> {
  const outcomes: Record<Outcome, string[]> = { copied: [], present: [], diverged: [] };
  const to = await openDatabase(url);
  try {
    runAll(from, [releaseClaims]);
    await copySecrets(from, to).catch((error: unknown) => Promise.reject(cannotUse(url, error)));
    for (const table of from.rows('SELECT id FROM tables').map(String)) {
      const outcome = await copyTable(from, to, table).catch((error: unknown) => {
        throw new Problem(`Stopped at table ${table}; run this again to go on. ${cannotUse(url, error).message}`);
      });
      outcomes[outcome].push(table);
    }
    return outcomes;
  } finally {
    await to.close();
  }
}

export const run: Run = async (args) => {
  const { config, files } = readFlags(args, process.env, ['data', 'database-url']);
  const { data, databaseUrl } = config;
  if (!databaseUrl || files.length > 0) throw new Problem('Usage: rodada migrate --database-url URL [--data DIR]');
  existingDatabase(data);
  // Holding the folder keeps a server from adding to a table that has been copied.
  const { database, release } = claimFolder(data);
  const { copied, present, diverged } = await copyAll(database, databaseUrl).finally(release);
  console.log(`Tables copied to ${describeDatabase(databaseUrl)}: ${copied.length}. Copied before: ${present.length}.`);
  if (diverged.length > 0) {
    throw new Problem(
      `These tables changed in ${data} after an earlier run had copied them, and were not copied again: ` +
        `${diverged.join(', ')}. To take the folder's version, migrate to an empty database.`,
    );
  }
};
