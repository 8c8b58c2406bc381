import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
import { t } from '#client/text/locale.svelte.ts';
import type { Builder } from '../../ruleset-ui.ts';
import { sheetRolls } from './rolls.ts';
import Editor from './SheetEditor.svelte';
import { texts } from './text/index.ts';

export const builder: Builder<SpaceD20> = { Editor, texts: [texts], rolls: (sheet) => sheetRolls(t, sheet) };
