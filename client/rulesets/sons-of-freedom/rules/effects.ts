import { signed } from '#shared/base/words.ts';
import { shockPenalty, turnsPerRepair, woundDamage } from '#shared/rulesets/sons-of-freedom/constants.ts';
import {
  type Implant,
  implantBonusNames,
  type ImplantId,
  implantTraits,
} from '#shared/rulesets/sons-of-freedom/implants.ts';
import type { Entry, WeaponEffects } from '#shared/rulesets/sons-of-freedom/schemas.ts';
import { attributes } from '#shared/rulesets/sons-of-freedom/sheet.ts';
import { pointBlank } from '#shared/rulesets/sons-of-freedom/weapons.ts';
import type { PageTranslator } from '#client/text/keys.ts';
import type { Texts } from '#client/text/locale.svelte.ts';

export const weaponBonuses = ['attack', 'dodge', 'soak'] as const satisfies (keyof WeaponEffects)[];
export const weaponTraits = [
  'wounds',
  'shocks',
  'nearOnly',
  'throwable',
  'armPowered',
  'stoppable',
  'pointBlank',
  'spent',
] as const satisfies (keyof WeaponEffects)[];

export const traitFacts = {
  woundDamage,
  shock: signed(shockPenalty),
  closeDodge: signed(pointBlank.dodge),
  closeSoak: signed(pointBlank.soak),
};

/** One sentence for each effect in an implant's row. The book's that have none get their own, by `id`. */
export function implantEffects(t: PageTranslator, implant: Implant, id?: ImplantId): string[] {
  const sentences = [
    ...implantBonusNames.flatMap((bonus) => {
      const value = implant[bonus];
      return value ? t(`d6.bonus.${bonus}`, { value, bonus: signed(value), turnsPerRepair }) : [];
    }),
    ...implantTraits.filter((trait) => implant[trait]).map((trait) => t(`d6.implant.${trait}`)),
  ];
  return sentences.length > 0 ? sentences : [t.lookUp(`d6.implant.${id ?? 'plain'}`)];
}

export const weaponEffects = (t: PageTranslator, effects: WeaponEffects): string[] => [
  ...weaponBonuses
    .filter((each) => each === 'attack' || effects[each])
    .map((each) => t(`d6.effect.${each}`, { bonus: signed(effects[each] ?? 0) })),
  ...weaponTraits.filter((trait) => effects[trait]).map((trait) => t(`d6.effect.${trait}`, traitFacts)),
];

export function entryText(t: PageTranslator, entry: Entry): string {
  if (entry.kind === 'implant') return [`${t(`region.${entry.region}`)}:`, ...implantEffects(t, entry)].join(' ');
  if (entry.kind === 'weapon')
    return [...weaponEffects(t, entry.effects), ...(entry.count === undefined ? [] : [`×${entry.count}`])].join(' ');
  const adjusted = attributes.filter((id) => entry.adjustments[id]);
  return adjusted.map((id) => `${t(`term.${id}`)} ${signed(entry.adjustments[id])}`).join(', ');
}

export const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };
