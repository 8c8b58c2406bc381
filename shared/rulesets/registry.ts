import type { Ruleset } from '../encounter/ruleset.ts';
import { sonsOfFreedom } from './sons-of-freedom/index.ts';
import { spaceD20 } from './space-d20/index.ts';

export const rulesets: readonly Ruleset[] = [sonsOfFreedom, spaceD20];

export const findRuleset = (id: string): Ruleset | undefined => rulesets.find((rules) => rules.id === id);

export function rulesetOf(id: string): Ruleset {
  const rules = findRuleset(id);
  if (!rules) throw new Error(`Unknown rule set: ${id}`);
  return rules;
}
