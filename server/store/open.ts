import type { Config } from '../config.ts';
import type { Log } from '../log.ts';
import type { Store } from './store.ts';

/** Loads only the driver that it needs. */
export async function openStore({ databaseUrl, data }: Config, log: Log): Promise<Store> {
  if (databaseUrl) return (await import('./postgres/store.ts')).openPostgresStore(databaseUrl, log);
  const store = (await import('./sqlite/store.ts')).openSqliteStore(data);
  // A full disk must not keep the server from starting.
  await store
    .removeUnfinished()
    .catch((error: unknown) => log.error({ error }, 'the rows of an unfinished or deleted table are still stored'));
  return store;
}
