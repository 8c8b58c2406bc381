import type { Condition, FighterView, FightView, Health } from '#shared/encounter/model.ts';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import { capitalised, conditionEffects, conditionEnd, labelText } from '#shared/text/phrases.ts';
import { t } from '#client/text/locale.svelte.ts';

const shareByWord: Record<Health, number> = { unhurt: 1, hurt: 0.7, 'badly-hurt': 0.4, failing: 0.15 };

export interface Vitals {
  text: string;
  /** What is left, from 0 to 1. */
  share: number;
  /** The boxes of a damage track, when there is one to show. */
  boxes?: number;
}

export function vitalsOf(rules: Ruleset, { sheet, damage = 0, health = 'unhurt', out }: FighterView): Vitals {
  if (!sheet)
    return out === 'down' ? { text: '', share: 0 } : { text: t(`health.${health}`), share: shareByWord[health] };
  const capacity = rules.capacity(sheet);
  const left = Math.max(0, capacity - damage);
  const share = capacity > 0 ? left / capacity : 0;
  if (rules.track === 'hit-points') return { text: `${left}/${capacity}`, share };
  return { text: t('fighter.left', { left, capacity }), share, boxes: capacity };
}

/** A condition's name, then what it does and when it ends. */
export function conditionSummary(fight: FightView, condition: Condition): { name: string; detail: string } {
  const anchor = fight.fighters[condition.countdown?.fighter ?? ''];
  const bearer = Object.values(fight.fighters).find(({ conditions }) => conditions.includes(condition));
  const end = conditionEnd(t, condition, (anchor && !anchor.out ? anchor : bearer)?.name ?? '');
  return {
    name: capitalised(labelText(t, condition)) + ((condition.stacks ?? 1) > 1 ? ` ×${condition.stacks}` : ''),
    detail: [...conditionEffects(t, condition), ...(end ? [end] : [])].join(', '),
  };
}
