import type { TableEvent } from '#shared/table/events.ts';
import type { Table } from '#client/connection/table.svelte.ts';

/** Follows whether a whisper has come since the log was last on screen, for as long as the calling component lives. */
export function unreadWhispers(table: Table, isLogShown: () => boolean): () => boolean {
  const readTo = table.remember(`whispers-read:${table.you.seat}`, 0);
  const isWhisper = (event: TableEvent): boolean =>
    event.type === 'said' && event.to !== undefined && event.by.seat !== table.you.seat;
  const latest = $derived(table.connection.log.entries.findLast(({ events }) => events.some(isWhisper))?.seq ?? 0);

  $effect(() => {
    if (isLogShown() && latest > readTo.value) readTo.value = latest;
  });
  return () => latest > readTo.value;
}
