import { listed } from '#shared/house/house.ts';
import { sheetSchema } from '#shared/rulesets/space-d20/schemas.ts';
import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
import type { Builder } from '#client/ruleset-ui/parts.ts';
import { t, type Texts } from '#client/text/locale.svelte.ts';
import { sheetRolls } from './rolls.ts';
import Editor from './SheetEditor.svelte';

const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

export const builder: Builder<SpaceD20> = {
  Editor,
  texts: [texts],
  blankSheet(house) {
    // Where the house lists its weapons, ours would only be flagged.
    const weapons = listed(house, 'weapon').length > 0 ? [] : [{ name: t('d20.firstWeapon'), damage: '1d8' }];
    return sheetSchema.parse({ level: 1, hp: 12, weapons });
  },
  rolls: (sheet) => sheetRolls(t, sheet),
};
