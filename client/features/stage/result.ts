import { blockedText } from '#shared/text/roll-lines.ts';
import { t } from '#client/text/locale.svelte.ts';
import type { Exchange } from './highlight.ts';

/** How an attack came out, once it has. */
export function resultText({ attack, defence, outcome, voided }: Exchange): string | undefined {
  if (voided) return t('stage.voided');
  if (!outcome) return undefined;
  if (!outcome.hit) {
    const result = blockedText(t, defence?.roll) ?? t('stage.missed');
    return defence?.roll?.total === attack.roll.total ? t('stage.tied', { result }) : result;
  }
  return outcome.damage === undefined ? t('stage.hit') : t('stage.hitFor', { damage: outcome.damage });
}
