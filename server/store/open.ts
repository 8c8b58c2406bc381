import type { Config } from '../config.ts';
import type { Log } from '../log.ts';
import type { Store } from './store.ts';

/** Loads only the driver that it needs. */
export async function openStore({ databaseUrl, data }: Config, log: Log): Promise<Store> {
  if (databaseUrl) return (await import('./postgres/store.ts')).openPostgresStore(databaseUrl, log);
  return (await import('./sqlite/store.ts')).openSqliteStore(data);
}
