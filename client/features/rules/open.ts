import type { RulesetId } from '#shared/base/keys.ts';
import type { Label } from '#shared/encounter/model.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';

export const openRules = (ruleset: RulesetId): Promise<void> =>
  openDialog(() => import('./RulesDialog.svelte'), { ruleset });

export const explain = (term: Label): Promise<void> => openDialog(() => import('./TermDialog.svelte'), { term });
