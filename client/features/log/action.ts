import type { TableEvent } from '#shared/table/events.ts';
import type { LogEntry } from '#shared/table/journal.ts';
import { lineFor } from '#shared/text/lines.ts';
import { plain } from '#shared/text/translator.ts';
import type { Log } from '#client/connection/log.svelte.ts';
import { t } from '#client/text/locale.svelte.ts';

/** Each of these is told after whatever made way for it, such as the fallen leaving. */
const turningPoints = new Set<TableEvent['type']>(['sceneSet', 'fightCleared', 'fightStarted']);

/** The event that an action is known by. An attack that revealed its attacker is still an attack. */
export const leadingEvent = (entry: LogEntry | undefined): TableEvent | undefined =>
  entry?.events.findLast(({ type }) => turningPoints.has(type)) ??
  entry?.events.find(({ type }) => type !== 'fighterRevealed') ??
  entry?.events[0];

export const entryAt = (log: Log, seq: number | null | undefined): LogEntry | undefined =>
  log.entries.findLast((entry) => entry.seq === seq);

export function actionText(entry: LogEntry | undefined): string | undefined {
  const event = leadingEvent(entry);
  return event && plain(lineFor(t, event).title);
}
