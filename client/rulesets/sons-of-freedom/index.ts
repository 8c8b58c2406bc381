import { sonsOfFreedom } from '#shared/rulesets/sons-of-freedom/index.ts';
import { isBarred } from '#shared/rulesets/sons-of-freedom/criticals.ts';
import { attributes } from '#shared/rulesets/sons-of-freedom/sheet.ts';
import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
import type { RulesetUi } from '#client/ruleset-ui/parts.ts';
import { t } from '#client/text/locale.svelte.ts';

export const ui: RulesetUi<SonsOfFreedom> = {
  rules: sonsOfFreedom,
  defaultCheck: { attribute: 'AGI' },
  turnSummary({ left: { attacks = 0, metres }, started }, fighter) {
    const open = started || attacks > 1 ? t('d6.turn.attacks', { attacks }) : t('d6.turn.open');
    const summary = fighter && isBarred(fighter) ? t('d6.turn.barred') : open;
    return metres ? t('d6.turn.metres', { summary, metres }) : summary;
  },
  checkOf({ kind }) {
    const attribute = attributes.find((each) => each === kind);
    return attribute && { check: { attribute } };
  },
  startEstimating: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  loadCheckPicker: () => import('./CheckPicker.svelte'),
  loadMapTurn: () => import('./MapTurnChoices.svelte'),
  loadBuilder: () => import('./editor/index.ts'),
  loadHouseForms: () => import('./editor/house-forms.ts'),
  loadGuide: () => import('./rules/index.ts'),
};
