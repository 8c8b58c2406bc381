import type { Connection } from '#client/connection/connection.svelte.ts';

const pageSize = 500;

/** Loads the log back to an entry, for as long as the calling component lives. Returns whether it is whole from there. */
export function reachBack(connection: Connection, seq: () => number): () => boolean {
  const { log } = connection;
  const first = $derived(log.entries[0]?.seq);
  const reached = $derived(first !== undefined && (first <= seq() || !log.hasEarlier));

  // Runs again with each page, and after a lost connection.
  $effect(() => {
    if (first !== undefined && !reached && connection.online) void log.loadEarlier(pageSize);
  });
  return () => reached && log.wholeTo === Infinity;
}
