import type { SheetLine } from '#shared/encounter/events.ts';
import type { FighterId } from '#shared/encounter/model.ts';
import { lineFor } from '#shared/text/lines.ts';
import { plain } from '#shared/text/translator.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { t } from '#client/text/locale.svelte.ts';
import { toast } from '#client/ui/toasts.svelte.ts';
import { openTest } from '../tests/open.ts';
import { turnPromptFor } from '../tests/roll.ts';

async function rollAtOnce(table: Table, fighter: FighterId, check: object): Promise<void> {
  if (table.busy || !(await table.send({ type: 'test', fighter, check: { ...check } }))) return;
  // The sheet hides the log, and on a phone the stage too.
  const events = table.connection.log.entries.flatMap((entry) => entry.events);
  const tested = events.findLast((event) => event.type === 'tested' && event.who.id === fighter);
  if (tested) toast(plain(lineFor(t, tested).title));
}

/** One tap rolls, unless there is a choice to make, an action to spend, or a GM who may want it secret. */
export function rollerOf(table: Table, fighter: FighterId, line: SheetLine): (() => void) | undefined {
  const test = table.controls(fighter) ? table.ui.checkOf(line) : undefined;
  if (!test) return undefined;
  const { check, open } = test;
  return () => {
    const own = table.owns(fighter) || !table.view.owners[fighter];
    if (open || table.isGm || turnPromptFor(table, fighter)) void openTest([fighter], { check, own });
    else void rollAtOnce(table, fighter, check);
  };
}
