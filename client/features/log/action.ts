import type { TableEvent } from '#shared/table/events.ts';
import { lineFor } from '#shared/text/lines.ts';
import { plain } from '#shared/text/translator.ts';
import type { Log } from '#client/connection/log.svelte.ts';
import { t } from '#client/text/locale.svelte.ts';

/** The event with which an action began, if the log reaches back that far. */
export const firstEventOf = (log: Log, action: number | null | undefined): TableEvent | undefined =>
  log.entries.findLast(({ seq }) => seq === action)?.events[0];

export function actionText(log: Log, action: number | null | undefined): string | undefined {
  const event = firstEventOf(log, action);
  return event && plain(lineFor(t, event).title);
}
