import { sheetSchema } from '#shared/rulesets/sons-of-freedom/schemas.ts';
import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
import { t } from '#client/text/locale.svelte.ts';
import type { Builder } from '../../ruleset-ui.ts';
import { texts as rulesTexts } from '../rules/text/index.ts';
import { sheetRolls } from './rolls.ts';
import Editor from './SheetEditor.svelte';
import { texts } from './text/index.ts';

export const builder: Builder<SonsOfFreedom> = {
  Editor,
  texts: [texts, rulesTexts],
  blankSheet: () => sheetSchema.parse({ attributes: { FOR: 4, RES: 4, AGI: 4, INT: 4, CAR: 4 } }),
  rolls: (sheet) => sheetRolls(t, sheet),
};
