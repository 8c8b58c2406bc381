import type { RulesetId } from '#shared/base/keys.ts';
import type { Compendium } from '#shared/compendium/compendium.ts';
import type { Label } from '#shared/encounter/model.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

/** At a table, the compendium is that table's. */
export const openRules = (ruleset: RulesetId, compendium?: Compendium): Promise<void> =>
  openDialog(() => import('./RulesDialog.svelte'), { ruleset, compendium });

/** Away from a table, it has to be told whose rules to explain. */
export const explain = (term: Label, within?: { ruleset: RulesetId; compendium?: Compendium }): Promise<void> =>
  openDialog(() => import('./TermDialog.svelte'), { term, within });
