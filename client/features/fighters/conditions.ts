import type { Condition, FightView } from '#shared/encounter/model.ts';
import { capitalised, conditionEffects, conditionEnd, labelText } from '#shared/text/phrases.ts';
import { t } from '#client/text/locale.svelte.ts';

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
