import type { LogPage } from '#shared/protocol/messages.ts';
import { api } from '#client/connection/api.ts';
import type { Connection } from '#client/connection/connection.svelte.ts';
import { Log } from '#client/connection/log.svelte.ts';

/** The log up to now as spectators have it. A GM's own tells even public events with hidden names and numbers. */
export function publicLogOf({ id, key, log: own }: Connection): Log {
  const log = new Log((query) => api<LogPage>(`/${id}/log?${query}&as=spectator`, { key }));
  void log.catchUp(own.entries.at(-1)?.seq ?? Number.MAX_SAFE_INTEGER - 1, true);
  return log;
}
