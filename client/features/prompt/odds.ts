import type { Preview } from '#shared/encounter/ruleset.ts';
import { listText } from '#shared/text/phrases.ts';
import { t } from '#client/text/locale.svelte.ts';

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

function needsText({ needs, sides }: Preview): string | undefined {
  if (needs === undefined) return undefined;
  if (needs <= 1) return t('odds.certain');
  return needs > sides ? t('odds.impossible') : t('odds.needs', { needs, top: needs === sides });
}

function damageText({ min, max }: NonNullable<Preview['risk']>): string {
  if (max === null) return t('odds.damageAtLeast', { min });
  return min === max ? t('odds.damage', { min }) : t('odds.damageRange', { min, max });
}

/** "Needs 3 or more. On a failure: 5 damage and wound." */
export function oddsText(preview: Preview): string {
  const { risk, chance } = preview;
  const costs = risk && listText(t, [damageText(risk), ...risk.effects.map((kind) => t(`term.${kind}`))]);
  return [
    needsText(preview),
    costs && chance !== 1 && t(chance === 0 ? 'odds.takes' : 'odds.risk', { costs }),
    risk?.criticalChance && t('odds.critical', { chance: percent(risk.criticalChance) }),
  ]
    .filter(Boolean)
    .join(' ');
}
