import { isBarred } from '#shared/rulesets/sons-of-freedom/criticals.ts';
import { attributes } from '#shared/rulesets/sons-of-freedom/sheet.ts';
import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
import type { RulesetUi } from '#client/ruleset-ui/parts.ts';
import { t } from '#client/text/locale.svelte.ts';
import Answer from './Answer.svelte';
import CheckPicker from './CheckPicker.svelte';

export const ui: RulesetUi<SonsOfFreedom> = {
  Answer,
  CheckPicker,
  defaultCheck: { attribute: 'AGI' },
  turnSummary({ left: { attacks = 0 }, started }, fighter) {
    if (fighter && isBarred(fighter)) return t('d6.turn.barred');
    return started || attacks > 1 ? t('d6.turn.attacks', { attacks }) : t('d6.turn.open');
  },
  checkOf({ kind }) {
    const attribute = attributes.find((each) => each === kind);
    return attribute && { check: { attribute } };
  },
  loadBuilder: () => import('./editor/index.ts'),
  loadGuide: () => import('./rules/index.ts'),
};
