import type { Reach } from '#shared/encounter/ruleset.ts';
import type { Ability } from '#shared/rulesets/space-d20/sheet.ts';
import { conditionEffects } from '#shared/text/phrases.ts';
import type { PageTranslator } from '#client/text/keys.ts';

function conditionText(t: PageTranslator, condition: NonNullable<Ability['condition']>): string {
  const effects = [
    ...conditionEffects(t, { kind: 'custom', ...condition }),
    t('d20.lasts', { turns: condition.turns ?? 0 }),
  ];
  return `${condition.name} (${effects.join(', ')})`;
}

export const reachText = (t: PageTranslator, { range, blast }: Reach): string =>
  [
    range === 'melee' ? t('term.melee') : range && `${t('term.range')} ${range} m`,
    blast && `${t('term.blast')} ${blast} m`,
  ]
    .filter(Boolean)
    .join(' · ');

/** What an ability or an item costs and does. */
export function abilityText(t: PageTranslator, ability: Ability, left = ability.uses): string {
  const { cost, roll, damage, healing, condition } = ability;
  return [
    t(`d20.cost.${cost}`),
    roll?.replace('>=', ' ≥ '),
    damage && `${t('term.damage')} ${damage}`,
    healing && `${t('term.healing')} ${healing}`,
    condition && conditionText(t, condition),
    reachText(t, ability),
    left !== undefined && `×${left}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
