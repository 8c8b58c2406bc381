import type { RulesetUi } from '#client/ruleset-ui/parts.ts';

const screens: Record<string, () => Promise<{ ui: RulesetUi }>> = {
  'sons-of-freedom': () => import('./sons-of-freedom/index.ts'),
  'space-d20': () => import('./space-d20/index.ts'),
};

export async function loadRulesetUi(id: string): Promise<RulesetUi> {
  const load = screens[id];
  if (!load) throw new Error(`No screens for the rule set ${id}`);
  return (await load()).ui;
}
