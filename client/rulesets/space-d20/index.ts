import { spaceD20 } from '#shared/rulesets/space-d20/index.ts';
import { optionalAdvantages, ownAttribute } from '#shared/rulesets/space-d20/skills.ts';
import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
import type { RulesetUi } from '#client/ruleset-ui/parts.ts';
import { t } from '#client/text/locale.svelte.ts';
import Budget from './Budget.svelte';
import { attributeIn } from './last-attributes.ts';

const defaultCheck = { skill: '', attributes: ['DES'], advantages: [] };

export const ui: RulesetUi<SpaceD20> = {
  rules: spaceD20,
  Budget,
  defaultCheck,
  turnSummary({ left: { standard = 0, metres } }) {
    // A veiled NPC's metres are not told, so it may or may not be able to move.
    if (!standard && !metres) return t(metres === undefined ? 'd20.turn.noActions' : 'd20.turn.spent');
    return t('d20.turn', { standard, metres: metres ?? 0 });
  },
  checkOf(line, sheet) {
    if (line.kind === 'skill') {
      const skill = line.name ?? '';
      const open = !ownAttribute(sheet, skill) || optionalAdvantages(sheet, skill).length > 0;
      return { check: { skill, attributes: [], advantages: [] }, open };
    }
    const attribute = attributeIn(line);
    return attribute ? { check: { ...defaultCheck, attributes: [attribute] } } : undefined;
  },
  startEstimating: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  loadCheckPicker: () => import('./CheckPicker.svelte'),
  loadTurnDialogs: () => import('./OtherActionDialog.svelte'),
  loadMapTurn: () => import('./MapTurnChoices.svelte'),
  loadBuilder: () => import('./editor/index.ts'),
  loadHouseForms: () => import('./editor/house-forms.ts'),
  loadGuide: () => import('./rules/index.ts'),
};
