import { readFlags, type Run } from '../config.ts';
import { describeDatabase } from '../database-url.ts';
import { Problem } from '../problem.ts';
import { releaseClaims } from '../store/outbox.ts';
import { cannotUse } from '../store/postgres/database.ts';
import { copyCommunity, copySecrets, copyTable, type Outcome } from '../store/postgres/from-sqlite.ts';
import { openDatabase } from '../store/postgres/store.ts';
import type { Database as Sqlite } from '../store/sqlite/database.ts';
import { claimFolder, existingDatabase } from '../store/sqlite/folder.ts';
import { runAll } from '../store/sqlite/sql.ts';

type Outcomes = Record<Outcome, string[]>;

async function copyAll(from: Sqlite, url: string): Promise<Record<'tables' | 'communities', Outcomes>> {
  const to = await openDatabase(url);
  async function copyEach(part: string, copy: typeof copyTable): Promise<Outcomes> {
    const outcomes: Outcomes = { copied: [], present: [], diverged: [] };
    for (const id of from.rows(`SELECT id FROM ${part}`).map(String)) {
      const outcome = await copy(from, to, id).catch((error: unknown) => {
        throw new Problem(`Stopped at ${id}; run this again to go on. ${cannotUse(url, error).message}`);
      });
      outcomes[outcome].push(id);
    }
    return outcomes;
  }
  try {
    runAll(from, [releaseClaims]);
    await copySecrets(from, to).catch((error: unknown) => Promise.reject(cannotUse(url, error)));
    return { tables: await copyEach('tables', copyTable), communities: await copyEach('communities', copyCommunity) };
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
  const { tables, communities } = await copyAll(database, databaseUrl).finally(release);
  const { copied, present } = tables;
  console.log(`Tables copied to ${describeDatabase(databaseUrl)}: ${copied.length}. Copied before: ${present.length}.`);
  if (communities.copied.length > 0) console.log(`Communities copied: ${communities.copied.length}.`);
  const diverged = [...tables.diverged, ...communities.diverged];
  if (diverged.length > 0) {
    throw new Problem(
      `These changed in ${data} after an earlier run had copied them, and were not copied again: ` +
        `${diverged.join(', ')}. To take the folder's version, migrate to an empty database.`,
    );
  }
};
