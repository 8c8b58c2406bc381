import { signed } from '#shared/base/words.ts';
import { shockPenalty, turnsPerRepair, woundDamage } from '#shared/rulesets/sons-of-freedom/constants.ts';
import { type ImplantId, implants } from '#shared/rulesets/sons-of-freedom/implants.ts';
import type { WeaponEffects } from '#shared/rulesets/sons-of-freedom/schemas.ts';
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

/** One sentence for each number in the implant's row, or its own sentence if it has none. */
export function implantEffects(t: PageTranslator, id: ImplantId): string[] {
  const { region, ...bonuses } = implants[id];
  const sentences = Object.entries(bonuses).map(([bonus, value]) =>
    t.lookUp(`d6.bonus.${bonus}`, { value, bonus: signed(value), turnsPerRepair }),
  );
  return sentences.length > 0 ? sentences : [t.lookUp(`d6.implant.${id}`)];
}

export const weaponEffects = (t: PageTranslator, effects: WeaponEffects): string[] => [
  ...weaponBonuses
    .filter((each) => each === 'attack' || effects[each])
    .map((each) => t(`d6.effect.${each}`, { bonus: signed(effects[each] ?? 0) })),
  ...weaponTraits.filter((trait) => effects[trait]).map((trait) => t(`d6.effect.${trait}`, traitFacts)),
];

export const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };
