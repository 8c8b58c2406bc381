import { itemsLeft } from '#shared/encounter/fighters.ts';
import type { Carried } from '#shared/rulesets/sons-of-freedom/sheet.ts';
import type { Fighter } from '#shared/rulesets/sons-of-freedom/types.ts';
import { capitalised, labelText } from '#shared/text/phrases.ts';
import { t } from '#client/text/locale.svelte.ts';

/** "Knife ×2" */
export const weaponLabel = (fighter: Fighter, { key, count, ...weapon }: Carried): string =>
  capitalised(labelText(t, weapon)) + (count === undefined ? '' : ` ×${itemsLeft(fighter, { key, count })}`);
