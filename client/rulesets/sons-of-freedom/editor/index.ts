import { sheetSchema } from '#shared/rulesets/sons-of-freedom/schemas.ts';
import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
import type { Builder } from '#client/ruleset-ui/parts.ts';
import { t, type Texts } from '#client/text/locale.svelte.ts';
import { texts as rulesTexts } from '../rules/effects.ts';
import { sheetRolls } from './rolls.ts';
import Editor from './SheetEditor.svelte';

const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

export const builder: Builder<SonsOfFreedom> = {
  Editor,
  texts: [texts, rulesTexts],
  blankSheet: () => sheetSchema.parse({ attributes: { FOR: 4, RES: 4, AGI: 4, INT: 4, CAR: 4 } }),
  rolls: (sheet) => sheetRolls(t, sheet),
};
