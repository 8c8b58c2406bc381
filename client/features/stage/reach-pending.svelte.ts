import type { Table } from '#client/connection/table.svelte.ts';
import { currentHighlight } from './highlight.ts';

/** Reads the log back as far as the pending attack, since days of chat may lie between it and its defence. */
export function reachPendingAttack(table: Table): void {
  const { log } = table.connection;
  $effect(() => {
    const isMissing = table.fight.prompts[0]?.exchange !== undefined && !currentHighlight(table);
    if (isMissing && log.hasEarlier && log.entries.length > 0) void log.loadEarlier();
  });
}
