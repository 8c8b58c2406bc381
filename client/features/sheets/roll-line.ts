import type { SheetLine } from '#shared/encounter/events.ts';
import type { FighterId } from '#shared/encounter/model.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { openTest } from '../tests/open.ts';
import { rollOwnTest, turnPromptFor } from '../tests/roll.ts';

/** One tap rolls, unless there is a choice to make, an action to spend, or a GM who may want it secret. */
export function rollerOf(table: Table, fighter: FighterId, line: SheetLine): (() => void) | undefined {
  const sheet = table.fight.fighters[fighter]?.sheet;
  const test = sheet && table.controls(fighter) ? table.ui.checkOf(line, sheet) : undefined;
  if (!test) return undefined;
  const { check, open } = test;
  return () => {
    const own = table.owns(fighter) || !table.view.owners[fighter];
    if (open || table.isGm || turnPromptFor(table, fighter)) void openTest([fighter], { check, own });
    else void rollOwnTest(table, fighter, { check: { ...check }, visibility: 'public' });
  };
}
